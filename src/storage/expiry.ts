import { DAY_MS, type Day, dayOf } from '../domain/day.js';
import type { Database } from './database.js';
import { deleteUnusedMazes, MAZE_USERS, type MazeUser } from './maze-store.js';
import { PRIMARY_KEYS, type Sql } from './tables.js';

export const KEEP_DAYS = 30;
const BATCH = 100;

/** Deletes what has had its time. */
export class Expiry {
  constructor(private readonly database: Database) {}

  /** One small batch. True if there may be more. */
  deleteExpired(now: number): Promise<boolean> {
    const cutoff = now - KEEP_DAYS * DAY_MS;
    return this.database.transaction(async (sql) => {
      await sql.deleteFrom('bars').where('day', '<', dayOf(now)).execute();
      await sql.deleteFrom('guesses').where('expires_at', '<=', now).execute();
      await sql.deleteFrom('dailies').where('day', '<', dayOf(cutoff)).execute();
      const counts = [
        await deleteShowings(sql, cutoff),
        await deletePosts(sql, cutoff),
        await deleteWinlessEntries(sql, dayOf(now) - 1),
        await deleteTallies(sql, dayOf(cutoff)),
      ];
      for (const table of MAZE_USERS) counts.push(await deleteOld(sql, table, cutoff));
      return counts.some((count) => count >= BATCH);
    });
  }
}

/** What has ended, and what was left unfinished with no session to bring it back. */
async function deleteOld(sql: Sql, table: MazeUser, cutoff: number): Promise<number> {
  const batch = sql.selectFrom(table).select('id').limit(BATCH);
  const ended = batch.where('ended_at', '<', cutoff);
  const adrift = batch
    .where('session', 'is', null)
    .where('ended_at', 'is', null)
    .where('active_at', '<', cutoff);
  const deleted = await sql
    .deleteFrom(table)
    .where((row) => row.or([row('id', 'in', ended), row('id', 'in', adrift)]))
    .returning('maze_id')
    .execute();
  await deleteUnusedMazes(sql, deleted);
  return deleted.length;
}

async function deleteShowings(sql: Sql, cutoff: number): Promise<number> {
  const batch = sql
    .selectFrom('showings')
    .select('source_id')
    .where('opened_at', '<', cutoff)
    .where((row) => row.or([row('last_at', 'is', null), row('last_at', '<', cutoff)]))
    .limit(BATCH);
  const { numDeletedRows } = await sql
    .deleteFrom('showings')
    .where('source_id', 'in', batch)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

async function deletePosts(sql: Sql, cutoff: number): Promise<number> {
  const batch = sql
    .selectFrom('posts')
    .select('key')
    .where('claimed_until', '<', cutoff)
    .limit(BATCH);
  const deleted = await sql.deleteFrom('posts').where('key', 'in', batch).executeTakeFirstOrThrow();
  return Number(deleted.numDeletedRows);
}

/** They score nothing, and serve only a recap's count of who played, or a strike. */
async function deleteWinlessEntries(sql: Sql, before: Day): Promise<number> {
  const batch = sql
    .selectFrom('entries')
    .select(['person_id', 'guild_id', 'day'])
    .where('steps', 'is', null)
    .where('day', '<', before)
    .limit(BATCH)
    .$asTuple('person_id', 'guild_id', 'day');
  const deleted = await sql
    .deleteFrom('entries')
    .where((row) => row(row.refTuple('person_id', 'guild_id', 'day'), 'in', batch))
    .executeTakeFirstOrThrow();
  return Number(deleted.numDeletedRows);
}

async function deleteTallies(sql: Sql, before: Day): Promise<number> {
  const key = PRIMARY_KEYS.tallies;
  const batch = sql
    .selectFrom('tallies')
    .select(key)
    .where('last_day', '<', before)
    .limit(BATCH)
    .$asTuple(...key);
  const deleted = await sql
    .deleteFrom('tallies')
    .where((row) => row(row.refTuple(...key), 'in', batch))
    .executeTakeFirstOrThrow();
  return Number(deleted.numDeletedRows);
}
