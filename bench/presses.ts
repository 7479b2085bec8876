import { ThrowawayPostgres } from '../sandbox/postgres.js';
import { alternate, report, reportPair } from './figures.js';
import { bigMazeFile } from './mazes.js';
import { medianPressMs, Player, pressesASecond } from './players.js';
import { Rig } from './rig.js';

const ROUNDS = 9;

/** Gives the bot's microseconds of CPU for each press since now. */
function cpuMeter(rig: Rig, players: readonly Player[]): () => number {
  const presses = () => players.reduce((sum, player) => sum + player.presses, 0);
  const [cpuBefore, pressesBefore] = [rig.cpuMs, presses()];
  return () => (1000 * (rig.cpuMs - cpuBefore)) / (presses() - pressesBefore);
}

async function compareRates(measure: string, first: Rig, second: Rig): Promise<void> {
  const [ours, theirs] = [await Player.crowd(first, 100), await Player.crowd(second, 100)];
  const rounds = (count: number) =>
    alternate(
      count,
      () => pressesASecond(ours),
      () => pressesASecond(theirs),
    );
  await rounds(2);
  const meters = [cpuMeter(first, ours), cpuMeter(second, theirs)] as const;
  reportPair(measure, await rounds(ROUNDS), 'a second');
  reportPair('  CPU time a press', [meters[0](), meters[1]()], 'µs');
}

export async function lonePress(): Promise<void> {
  const [bot, floor] = [await Rig.bot(), await Rig.floor()];
  const [ours, theirs] = [await Player.crowd(bot, 10), await Player.crowd(floor, 10)];
  let requests = 0;
  bot.discord.network.on('exchange', () => requests++);
  for (const { discord } of [bot, floor])
    discord.network.trouble = () => ({ delayInMs: 50, delayOutMs: 50 });

  const times = await alternate(
    ROUNDS,
    () => medianPressMs(ours, 1),
    () => medianPressMs(theirs, 1),
  );
  report('Requests for a lone press', String(requests / (ROUNDS * ours.length)));
  reportPair('Press to board with 50 ms a leg, against the floor', times, 'ms');
}

export async function throughput(): Promise<void> {
  await compareRates(
    'Presses over 100 channels, against the floor',
    await Rig.bot(),
    await Rig.floor(),
  );
}

export async function postgres(): Promise<void> {
  const server = await ThrowawayPostgres.create();
  try {
    const bot = await Rig.bot({ DATABASE_URL: server.url });
    await compareRates('Presses on PostgreSQL, against SQLite', bot, await Rig.bot());
  } finally {
    await server.destroy();
  }
}

export async function bigMaze(): Promise<void> {
  const bot = await Rig.bot();
  const big = await Player.crowd(bot, 10, { file: bigMazeFile(bot) });
  const small = await Player.crowd(bot, 10, { size: 'small' });
  await medianPressMs([...big, ...small], 100);
  const times = await alternate(
    ROUNDS,
    () => medianPressMs(big, 30),
    () => medianPressMs(small, 30),
  );
  reportPair('A press on 255 × 255, against 15 × 9', times, 'ms');
}
