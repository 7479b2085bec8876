import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { figure, quantile, report } from './figures.js';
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
  const starter = newActor();
  const lobby = await bot.command(starter, 'race', { fog: true, rat: 'none' });
  const players: Player[] = [];
  for (let seat = 0; seat < RACERS; seat++) {
    const actor = seat === 0 ? starter : { ...newActor(), channel: starter.channel };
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
    const shownMoves = new RegExp(`${player.actor.user.id}> · (\\d+)`);
    const pressedAt: number[] = [];
    await sleep((index * BETWEEN_PRESSES_MS) / (RACES * RACERS));
    const sampleAge = () => {
      const oldestUnshown = pressedAt[Number(shownMoves.exec(lobby.content)?.[1])];
      note(ages, oldestUnshown ? performance.now() - oldestUnshown : 0);
    };
    // One racer of each race is watched, since watching costs the loopback's time.
    const watch = index < RACES ? setInterval(sampleAge, 190) : undefined;
    while (performance.now() < endsAt) {
      pressedAt.push(performance.now());
      note(presses, await player.step());
      await sleep(BETWEEN_PRESSES_MS);
    }
    clearInterval(watch);
  };
  await Promise.all(
    heats.flatMap((heat, number) =>
      heat.players.map((player, seat) => run(heat, player, seat * RACES + number)),
    ),
  );
  report(
    `${RACES} races of ${RACERS}`,
    `${figure(presses.length / SECONDS)} presses a second at ${figure(quantile(presses, 0.99))} ms (p99); standings at most ${figure(quantile(ages, 1))} ms old`,
  );
}
