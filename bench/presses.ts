import { ThrowawayPostgres } from '../sandbox/postgres.js';
import { alternate, report, reportPair } from './figures.js';
import { bigMazeFile } from './mazes.js';
import { medianPressMs, Player, pressesASecond } from './players.js';
import { Rig } from './rig.js';

const ROUNDS = 9;

async function throughputOf(first: Rig, second: Rig): Promise<[number, number]> {
  const [ours, theirs] = [await Player.crowd(first, 100), await Player.crowd(second, 100)];
  const rounds = (count: number) =>
    alternate(
      count,
      () => pressesASecond(ours),
      () => pressesASecond(theirs),
    );
  await rounds(2);
  return rounds(ROUNDS);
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
  const rates = await throughputOf(await Rig.bot(), await Rig.floor());
  reportPair('Presses over 100 channels, against the floor', rates, 'a second');
}

export async function postgres(): Promise<void> {
  const server = await ThrowawayPostgres.create();
  try {
    const rates = await throughputOf(await Rig.bot({ DATABASE_URL: server.url }), await Rig.bot());
    reportPair('Presses on PostgreSQL, against SQLite', rates, 'a second');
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
