import type { Daily } from '../../domain/daily/daily.js';
import { type Day, dayOf } from '../../domain/day.js';
import type { Database } from '../database.js';
import { type MazeRow, makeMazeRow, parseMazeRow } from '../maze-row.js';
import { KEEP_DAYS, type Table } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    dailies: MazeRow & { day: number; recipe: string };
  }
}

export const DAILIES: Table<'dailies'> = {
  name: 'dailies',
  key: ['day'],
  erasure: 'names nobody',
  expiry: (row, now) => row('day', '<', dayOf(now) - KEEP_DAYS),
};

/** Each day's maze, so that a day keeps its maze through a change of release. */
export class DailyStore {
  constructor(private readonly database: Database) {}

  async load(day: Day): Promise<Daily | undefined> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('dailies').selectAll().where('day', '=', day).executeTakeFirst(),
    );
    return row && { day, recipe: row.recipe, maze: parseMazeRow(row) };
  }

  /** The first to be stored for a day stays, and is the one given back. */
  async keep(daily: Daily): Promise<Daily> {
    const { day, recipe, maze } = daily;
    await this.database.query((sql) =>
      sql
        .insertInto('dailies')
        .values({ day, recipe, ...makeMazeRow(maze) })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return (await this.load(day)) ?? daily;
  }
}
