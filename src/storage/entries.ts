import { type DailyResult, pointsFor } from '../domain/daily/result.js';
import { type Day, mondayOf } from '../domain/day.js';
import type { Sql } from './tables.js';

// The writes to a server's entries. Each also updates the totals that leaderboards are sorted by.

/** One person, on one day, in one server. */
export interface DailyEntrant {
  readonly guildId: string;
  readonly personId: string;
  readonly day: Day;
}

const ENTRY_KEY = ['person_id', 'guild_id', 'day'] as const;
const NO_WIN = { steps: null, ms: 0, points: 0 };

export function entryKeyOf({ guildId, personId, day }: DailyEntrant) {
  return { person_id: personId, guild_id: guildId, day };
}

/** With no result yet, they count only as having played. */
export async function enter(sql: Sql, entrant: DailyEntrant, result?: DailyResult): Promise<void> {
  const win =
    result?.outcome === 'won'
      ? { steps: result.steps, ms: result.ms, points: pointsFor(result) }
      : undefined;
  const { numInsertedOrUpdatedRows: entered } = await sql
    .insertInto('entries')
    .values({ ...entryKeyOf(entrant), ...(win ?? NO_WIN), is_struck: 0 })
    .onConflict((conflict) =>
      win
        ? conflict
            .columns(ENTRY_KEY)
            .doUpdateSet(win)
            .where('entries.is_struck', '=', 0)
            .where('entries.steps', 'is', null)
        : conflict.doNothing(),
    )
    .executeTakeFirstOrThrow();
  if (!win || !entered) return;
  await addUpPoints(sql, entrant);
  await countWinner(sql, entrant, 1);
}

export async function strikeOff(sql: Sql, entrant: DailyEntrant): Promise<void> {
  const key = entryKeyOf(entrant);
  const entry = await sql
    .deleteFrom('entries')
    .where((row) => row.and(key))
    .returning('steps')
    .executeTakeFirst();
  await sql
    .insertInto('entries')
    .values({ ...key, ...NO_WIN, is_struck: 1 })
    .execute();
  if (!entry?.steps) return;
  await addUpPoints(sql, entrant);
  await countWinner(sql, entrant, -1);
}

async function countWinner(sql: Sql, { guildId, day }: DailyEntrant, change: 1 | -1) {
  await sql
    .insertInto('winning_days')
    .values({ guild_id: guildId, day, winners: change })
    .onConflict((conflict) =>
      conflict
        .columns(['guild_id', 'day'])
        .doUpdateSet((row) => ({ winners: row('winning_days.winners', '+', change) })),
    )
    .execute();
}

async function addUpPoints(sql: Sql, { guildId, personId, day }: DailyEntrant): Promise<void> {
  const member = { person_id: personId, guild_id: guildId };
  const pointsSince = (first: Day) =>
    sql
      .selectFrom('entries')
      .select(({ fn, lit }) => fn.coalesce(fn.sum<number>('points'), lit(0)).as('points'))
      .where((row) => row.and(member))
      .where('day', '>=', first);
  const week = mondayOf(day);
  await sql
    .updateTable('members')
    .set({ week, week_points: pointsSince(week), points: pointsSince(0) })
    .where((row) => row.and(member))
    .execute();
}
