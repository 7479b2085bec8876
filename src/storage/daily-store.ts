import type { Daily } from '../domain/daily.js';
import type { Day } from '../domain/day.js';
import { makePlainText, parsePlainText } from '../engine/maze/plain-text.js';
import type { Database } from './database.js';

/** Each day's maze, so that a day keeps its maze through a change of release. */
export class DailyStore {
  constructor(private readonly database: Database) {}

  async load(day: Day): Promise<Daily | undefined> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('dailies').selectAll().where('day', '=', day).executeTakeFirst(),
    );
    if (!row) return undefined;
    const puzzle = row.puzzle ? { kind: row.puzzle, par: row.par ?? undefined } : undefined;
    return { day, recipe: row.recipe, maze: parsePlainText(row.text, puzzle) };
  }

  /** The first to be stored for a day stays, and is the one given back. */
  async keep(daily: Daily): Promise<Daily> {
    const { day, recipe, maze } = daily;
    const { kind = null, par = null } = maze.puzzle ?? {};
    await this.database.query((sql) =>
      sql
        .insertInto('dailies')
        .values({ day, recipe, text: makePlainText(maze), puzzle: kind, par })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return (await this.load(day)) ?? daily;
  }
}
