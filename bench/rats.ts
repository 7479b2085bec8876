import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../sandbox/discord/world.js';
import { figure, quantile, report } from './figures.js';
import { Player } from './players.js';
import { newActor, Rig } from './rig.js';

const RATS = 4000;
const SECONDS = 20;

export async function rats(): Promise<void> {
  const bot = await Rig.bot();
  const players = await Player.crowd(bot, 20);
  const boards: Message[] = [];
  while (boards.length < RATS)
    boards.push(await bot.command(newActor(), 'solve', { name: 'lure' }));
  const stepsSoFar = () =>
    boards.reduce((sum, { content }) => sum + Number(/Step (\d+)/.exec(content)?.[1]), 0);

  const [before, started] = [stepsSoFar(), performance.now()];
  const presses: Promise<number>[] = [];
  while (performance.now() - started < SECONDS * 1000) {
    for (const player of players) {
      presses.push(player.step());
      await sleep(20);
    }
  }
  const pace = (stepsSoFar() - before) / RATS / ((performance.now() - started) / 1000);
  const p99 = quantile(await Promise.all(presses), 0.99);
  report(
    `${RATS} rats at once`,
    `${pace.toFixed(2)} of their pace, with presses at ${figure(p99)} ms (p99)`,
  );
}
