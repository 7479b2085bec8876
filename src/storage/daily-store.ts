import type { Daily } from '../domain/daily/daily.js';
import type { Day } from '../domain/day.js';
import type { Database } from './database.js';
import { makeMazeRow, parseMazeRow } from './maze-row.js';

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
