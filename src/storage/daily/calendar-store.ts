import { type Expression, sql as raw } from 'kysely';
import type { CalendarDay } from '../../domain/daily/calendar.js';
import type { Database } from '../database.js';
import type { Sql, Table } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    days: { day: number; opens_at: number; closes_at: number; follows: number };
  }
}

export const DAYS: Table<'days'> = {
  name: 'days',
  key: ['day'],
  erasure: 'names nobody',
  expiry: 'never',
};

/** More than can close within any 24 hours. */
const DAYS_LOOKED_BACK = 4;

/** The days as they were opened, so that each keeps its times and all processes agree on them. */
export class CalendarStore {
  constructor(private readonly database: Database) {}

  /** The last few that had opened by then, newest first. */
  openedBy(now: number): Promise<CalendarDay[]> {
    return this.database.query((sql) =>
      daysIn(sql).where('opens_at', '<=', now).limit(DAYS_LOOKED_BACK).execute(),
    );
  }

  /** The first to be stored for a day stays, and is the one given back. */
  keep({ day, opensAt, closesAt, follows }: CalendarDay): Promise<CalendarDay> {
    return this.database.query(async (sql) => {
      await sql
        .insertInto('days')
        .values({ day, opens_at: opensAt, closes_at: closesAt, follows })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return daysIn(sql).where('day', '=', day).executeTakeFirstOrThrow();
    });
  }
}

/** For a table's expiry: the newest day that has closed. */
export function lastClosedDay(now: number): Expression<number> {
  return raw`(select day from days where closes_at <= ${now} order by day desc limit 1)`;
}

function daysIn(sql: Sql) {
  return sql
    .selectFrom('days')
    .select(['day', 'opens_at as opensAt', 'closes_at as closesAt', 'follows'])
    .orderBy('day', 'desc');
}
