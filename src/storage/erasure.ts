import { DAY_MS, type Day, dayOf } from '../domain/day.js';
import type { Database } from './database.js';
import type { Sql } from './tables.js';

const KEEP_FINISHED_MS = 30 * DAY_MS;
const BATCH = 100;
const TABLES = ['games', 'runs'] as const;

/** Keeps someone who was forgotten from a second attempt at one day's daily. */
export interface Bar {
  readonly hash: string;
  readonly day: Day;
}

/** Everything that deletes: by a person's wish, or by age. */
export class Erasure {
  constructor(private readonly database: Database) {}

  /** The bar is stored only if they have attempted that day's daily. */
  erasePerson(personId: string, bar: Bar): Promise<void> {
    return this.database.transaction(async (sql) => {
      const attempt = await sql
        .selectFrom('games')
        .select('id')
        .where((where) => where.and({ owner_id: personId, day: bar.day }))
        .executeTakeFirst();
      if (attempt)
        await sql
          .insertInto('bars')
          .values(bar)
          .onConflict((it) => it.doNothing())
          .execute();

      for (const table of TABLES) {
        const deleted = await sql
          .deleteFrom(table)
          .where('owner_id', '=', personId)
          .where('is_personal', '=', 1)
          .returning('maze_id')
          .execute();
        await deleteUnusedMazes(sql, deleted);
      }
      await sql
        .updateTable('runs')
        .set({ owner_id: null })
        .where('owner_id', '=', personId)
        .execute();
      for (const column of ['owner_id', 'last_mover_id'] as const) {
        // The new revision stops a copy of the game in memory from being saved with the id in it.
        await sql
          .updateTable('games')
          .set(column, null)
          .set('revision', (row) => row('revision', '+', 1))
          .where(column, '=', personId)
          .execute();
      }
      await sql.deleteFrom('results').where('person_id', '=', personId).execute();
      await sql.deleteFrom('members').where('person_id', '=', personId).execute();
    });
  }

  async isBarred({ hash }: Bar): Promise<boolean> {
    const found = await this.database.query((sql) =>
      sql.selectFrom('bars').select('day').where('hash', '=', hash).executeTakeFirst(),
    );
    return found !== undefined;
  }

  /** Deletes one small batch of what has had its time. True if there may be more. */
  eraseExpired(now: number): Promise<boolean> {
    return this.database.transaction(async (sql) => {
      await sql.deleteFrom('bars').where('day', '<', dayOf(now)).execute();
      let more = false;
      for (const table of TABLES) {
        const cutoff = now - KEEP_FINISHED_MS;
        const batch = sql
          .selectFrom(table)
          .select('id')
          .where('ended_at', '<', cutoff)
          .limit(BATCH);
        const deleted = await sql
          .deleteFrom(table)
          .where('id', 'in', batch)
          .returning('maze_id')
          .execute();
        await deleteUnusedMazes(sql, deleted);
        more ||= deleted.length === BATCH;
      }
      return more;
    });
  }
}

async function deleteUnusedMazes(sql: Sql, deleted: readonly { maze_id: string }[]): Promise<void> {
  for (const id of new Set(deleted.map((row) => row.maze_id))) {
    const users = TABLES.map((table) =>
      sql.selectFrom(table).select('id').where('maze_id', '=', id),
    );
    await sql
      .deleteFrom('mazes')
      .where('id', '=', id)
      .where(({ not, or, exists }) => not(or(users.map((user) => exists(user)))))
      .execute();
  }
}
