import { CROWNED_SPANS, contestOn, SCORED_SPANS, totalOf } from '../../domain/daily/contest.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { type Day, dayOf } from '../../domain/day.js';
import type { Sql, Table } from '../tables.js';
import { noteChange, notePlayer } from './channel-store.js';
import { type ContestKey, contestKeyOf, isPastShowing } from './crown-store.js';

declare module '../tables.js' {
  interface Tables {
    /** A person's attempt at one daily, in one server. `steps` is null unless it is a ranked win. */
    entries: Member & { day: number; steps: number | null; ms: number; points: number };
    /** Their points as of `day`, and as of the day before, which is what shows until `day` closes. */
    totals: Member & ContestKey & { day: number; points: number; earlier_points: number };
    /** Someone who is forgotten still counts here, so that the server keeps its streak. */
    winning_days: { guild_id: string; day: number; winners: number };
  }
}

export const ENTRIES: Table<'entries'> = {
  name: 'entries',
  key: ['person_id', 'guild_id', 'day'],
  erasure: { columns: ['person_id'] },
  // Those with no win serve only yesterday's recap, whose day may be two behind that of UTC.
  expiry: (row, now) => row.and([row('steps', 'is', null), row('day', '<', dayOf(now) - 2)]),
};

export const TOTALS: Table<'totals'> = {
  name: 'totals',
  key: ['person_id', 'guild_id', 'span', 'last_day'],
  erasure: { columns: ['person_id'] },
  expiry: (_, now) => isPastShowing(now),
};

export const WINNING_DAYS: Table<'winning_days'> = {
  name: 'winning_days',
  key: ['guild_id', 'day'],
  erasure: 'names nobody',
  expiry: 'never',
};

export interface Member {
  person_id: string;
  guild_id: string;
}

/** One person, today, in one server. */
export interface DailyEntrant {
  readonly guildId: string;
  readonly personId: string;
  readonly day: Day;
}

export function memberKeyOf({ guildId, personId }: DailyEntrant): Member {
  return { person_id: personId, guild_id: guildId };
}

/** With no result yet, they count only as having played. */
export async function enter(sql: Sql, entrant: DailyEntrant, result?: DailyResult): Promise<void> {
  const { guildId, day } = entrant;
  const win = result?.outcome === 'won' && {
    steps: result.steps,
    ms: result.ms,
    points: result.points,
  };
  const { numInsertedOrUpdatedRows: entered } = await sql
    .insertInto('entries')
    .values({ ...memberKeyOf(entrant), day, steps: null, ms: 0, points: 0, ...win })
    .onConflict((conflict) =>
      win
        ? conflict.columns(ENTRIES.key).doUpdateSet(win).where('entries.steps', 'is', null)
        : conflict.doNothing(),
    )
    .executeTakeFirstOrThrow();
  if (!entered) return;
  if (win) await countWin(sql, entrant, 1);
  await notePlayer(sql, guildId, day);
  if (result) await noteChange(sql, [guildId]);
}

export async function withdraw(sql: Sql, entrant: DailyEntrant): Promise<void> {
  const entry = await sql
    .deleteFrom('entries')
    .where((row) => row.and({ ...memberKeyOf(entrant), day: entrant.day }))
    .returning('steps')
    .executeTakeFirst();
  if (entry?.steps) await countWin(sql, entrant, -1);
}

async function countWin(sql: Sql, entrant: DailyEntrant, change: 1 | -1): Promise<void> {
  const { guildId, day } = entrant;
  await addUpPoints(sql, entrant);
  await sql
    .insertInto('winning_days')
    .values({ guild_id: guildId, day, winners: change })
    .onConflict((conflict) =>
      conflict
        .columns(WINNING_DAYS.key)
        .doUpdateSet((row) => ({ winners: row('winning_days.winners', '+', change) })),
    )
    .execute();
  await sql
    .insertInto('contests')
    .values(CROWNED_SPANS.map((span) => contestKeyOf(guildId, contestOn(day, span))))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function addUpPoints(sql: Sql, entrant: DailyEntrant): Promise<void> {
  const { guildId, personId, day } = entrant;
  const days = await sql
    .selectFrom('entries')
    .select(['day', 'points'])
    .where((row) => row.and(memberKeyOf(entrant)))
    .execute();
  const earlier = days.filter((each) => each.day < day);
  const totals = SCORED_SPANS.map((span) => contestOn(day, span)).map((contest) => ({
    ...contestKeyOf(guildId, contest),
    person_id: personId,
    day,
    points: totalOf(days, contest),
    earlier_points: totalOf(earlier, contest),
  }));
  await sql
    .insertInto('totals')
    .values(totals)
    .onConflict((conflict) =>
      conflict.columns(TOTALS.key).doUpdateSet(({ ref }) => ({
        day,
        points: ref('excluded.points'),
        earlier_points: ref('excluded.earlier_points'),
      })),
    )
    .execute();
}
