import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { figure, median, quantile, report } from './figures.js';
import { Player } from './players.js';
import { newActor, Rig } from './rig.js';

const RACES = 100;
const RACERS = 8;
const WARM_UP_MS = 5000;
const SECONDS = 20;
const BETWEEN_PRESSES_MS = Number(process.env.RACER_PAUSE_MS ?? 500);

interface Heat {
  readonly starter: Actor;
  readonly lobby: Message;
  readonly players: Player[];
}

/** In fog the standings give each racer's moves, which tell how old they are. */
async function openHeat(bot: Rig): Promise<Heat> {
  const { channel } = newActor();
  const racerIn = (seat: number) => ({
    user: { ...newActor().user, name: `seat${seat}` },
    channel,
  });
  const starter = racerIn(0);
  const lobby = await bot.command(starter, 'race', { fog: true, rat: 'none' });
  const players: Player[] = [];
  for (let seat = 0; seat < RACERS; seat++) {
    const actor = seat === 0 ? starter : racerIn(seat);
    const { followUps } = bot.press(actor, lobby, 'Join');
    while (!followUps[0]) await sleep(1);
    players.push(new Player(bot, actor, followUps[0]));
  }
  return { starter, lobby, players };
}

export async function races(): Promise<void> {
  const bot = await Rig.bot();
  const heats: Heat[] = [];
  while (heats.length < RACES) heats.push(await openHeat(bot));
  for (const { starter, lobby } of heats) {
    bot.press(starter, lobby, 'Start');
    await sleep(10);
  }
  await sleep(4000);
  for (const player of heats.flatMap(({ players }) => players)) await player.slowDown();

  const presses: number[] = [];
  const ages: number[] = [];
  const countsFrom = performance.now() + WARM_UP_MS;
  const endsAt = countsFrom + SECONDS * 1000;
  const note = (figures: number[], value: number) =>
    performance.now() > countsFrom && figures.push(value);
  const run = async ({ lobby }: Heat, player: Player, index: number) => {
    const pressedAt: number[] = [];
    const sampleAge = () => {
      const oldestUnshown = pressedAt[Number(/seat0 · (\d+)/.exec(lobby.content)?.[1] ?? 0)];
      note(ages, oldestUnshown ? performance.now() - oldestUnshown : 0);
    };
    // Each keeps their own beat. If they paused from each answer, all who were caught in one stall
    // would press at the same instant for the rest of the run, which people don't do.
    let dueAt = countsFrom - WARM_UP_MS + (index * BETWEEN_PRESSES_MS) / (RACES * RACERS);
    // One racer of each race is watched, since watching costs the loopback's time.
    const watch = index < RACES ? setInterval(sampleAge, 190 + index / 10) : undefined;
    for (; dueAt < endsAt; dueAt += BETWEEN_PRESSES_MS) {
      await sleep(Math.max(0, dueAt - performance.now()));
      pressedAt.push(performance.now());
      note(presses, await player.step());
    }
    clearInterval(watch);
  };
  const ownDelay = monitorEventLoopDelay();
  setTimeout(() => ownDelay.enable(), WARM_UP_MS);
  await Promise.all(
    heats.flatMap((heat, number) =>
      heat.players.map((player, seat) => run(heat, player, seat * RACES + number)),
    ),
  );
  ownDelay.disable();
  report(
    `${RACES} races of ${RACERS}`,
    `${figure(presses.length / SECONDS)} presses a second at ${figure(median(presses))} ms (median) and ${figure(quantile(presses, 0.99))} ms (p99); standings at most ${figure(quantile(ages, 1))} ms old; the loopback itself stalled for at most ${figure(ownDelay.max / 1e6)} ms`,
  );
}
