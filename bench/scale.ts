import { DAY_MS } from '../src/domain/day.js';
import type { Sql } from '../src/storage/tables.js';
import { alternate, figure, report, reportPair, timed } from './figures.js';
import { medianPressMs, Player } from './players.js';
import { Rig } from './rig.js';

const MANY = 100_000;
const BATCH = 100;

async function inBatches(
  total: number,
  insert: (ids: string[]) => Promise<unknown>,
): Promise<void> {
  for (let done = 0; done < total; done += BATCH) {
    await insert(Array.from({ length: BATCH }, () => crypto.randomUUID().slice(-17)));
  }
}

async function copyGames(sql: Sql, copies: number): Promise<void> {
  const game = await sql.selectFrom('games').selectAll().executeTakeFirstOrThrow();
  const copy = (id: string) => ({
    ...game,
    id,
    session: id,
    board_id: id,
    owner_id: id,
    last_mover_id: id,
  });
  await inBatches(copies, async (ids) => {
    await sql
      .insertInto('people')
      .values(ids.map((id) => ({ id, review_at: Date.now() + DAY_MS })))
      .execute();
    await sql.insertInto('games').values(ids.map(copy)).execute();
  });
}

export async function storedGames(): Promise<void> {
  const [full, light] = [await Rig.bot(), await Rig.bot()];
  const [many, few] = [await Player.crowd(full, 100), await Player.crowd(light, 100)];
  await full.seed((sql) => copyGames(sql, MANY - many.length));
  await medianPressMs([...many, ...few], 20);

  const times = await alternate(
    9,
    () => medianPressMs(many, 3),
    () => medianPressMs(few, 3),
  );
  reportPair('A press among 100,000 stored games, against 100', times, 'ms');
  const starts = await alternate(
    9,
    () => timed(() => full.restart()),
    () => timed(() => light.restart()),
  );
  reportPair('Start-up with 100,000 stored games, against 100', starts, 'ms');
}

export async function memory(): Promise<void> {
  const bot = await Rig.bot();
  const players = await Player.crowd(bot, 10_000);
  const resident: number[] = [];
  for (let pass = 0; pass < MANY / players.length; pass++) {
    for (let from = 0; from < players.length; from += BATCH) {
      await Promise.all(players.slice(from, from + BATCH).map((player) => player.step()));
    }
    resident.push(bot.residentMb);
  }
  report(
    'Memory after each 10,000 of 100,000 presses by 10,000 people',
    `${resident.map(figure).join(', ')} MB`,
  );
}
