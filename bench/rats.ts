import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../sandbox/discord/world.js';
import { figure, quantile, report } from './figures.js';
import { Player } from './players.js';
import { newActor, Rig } from './rig.js';

const RATS = Number(process.env.RATS ?? 4000);
const SECONDS = 20;

export async function rats(): Promise<void> {
  const bot = await Rig.bot();
  const players = await Player.crowd(bot, 20);
  const boards: Message[] = [];
  const starters = Array.from({ length: RATS }, newActor);
  // All are posted paused, so that the first don't slow the posting of the last.
  for (const starter of starters)
    boards.push(await bot.command(starter, 'solve', { name: 'lure', speed: 'paused' }));
  for (const [index, starter] of starters.entries()) {
    const board = boards[index];
    if (board) bot.press(starter, board, 'Resume');
    await sleep(1);
  }
  await sleep(3000);
  const stepsSoFar = () =>
    boards.reduce((sum, { content }) => sum + Number(/Step (\d+)/.exec(content)?.[1]), 0);

  const [before, started, cpuBefore] = [stepsSoFar(), performance.now(), bot.cpuMs];
  const presses: Promise<number>[] = [];
  while (performance.now() - started < SECONDS * 1000) {
    for (const player of players) {
      presses.push(player.step().catch(() => Infinity));
      await sleep(20);
    }
  }
  const pace = (stepsSoFar() - before) / RATS / ((performance.now() - started) / 1000);
  const cpuAFrame = (1000 * (bot.cpuMs - cpuBefore)) / (stepsSoFar() - before);
  const p99 = quantile(await Promise.all(presses), 0.99);
  report(
    `${RATS} rats at once`,
    `${pace.toFixed(2)} of their pace at ${figure(cpuAFrame)} µs of CPU a frame, with presses at ${figure(p99)} ms (p99)`,
  );
}
