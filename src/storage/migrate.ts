import { type Migration, Migrator, sql } from 'kysely';
import type { Refusal } from '../refusal.js';
import type { Database } from './database.js';
import { makePrivate } from './files.js';
import { type Format, inspect } from './inspect.js';
import type { Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import { keepRollbackCopy, NoRollbackCopy } from './rollback-copy.js';

/** Makes the database, or brings it up to this release. An SQLite file is copied first. */
export function migrate(location: Location, migrations = MIGRATIONS): Promise<Refusal | undefined> {
  const upgrade = async (database: Database, format: Format) => {
    const steps =
      location.kind === 'sqlite' ? await prepareFile(database, location.path, format) : {};
    const provider = { getMigrations: async () => ({ ...migrations, ...steps }) };
    return database.query(async (db) => {
      const { error } = await new Migrator({ db, provider }).migrateToLatest();
      if (error instanceof NoRollbackCopy) return error.refusal;
      if (error) throw error;
      return undefined;
    });
  };
  return inspect(location, upgrade, migrations);
}

/**
 * Gives the next migration with the copy as its first act. So the copy is made under the
 * migration's lock: it misses no move, and only the process that migrates makes it.
 */
async function prepareFile(
  database: Database,
  path: string,
  { applied, pending: [next] }: Format,
): Promise<Record<string, Migration>> {
  if (next) await makePrivate(path);
  await database.query((db) => sql`pragma journal_mode = wal`.execute(db));
  // A table that is made anew must not take other tables' rows with it when it is dropped.
  await database.query((db) => sql`pragma foreign_keys = off`.execute(db));
  if (!next || applied.length === 0) return {};
  const [name, migration] = next;
  const up: Migration['up'] = async (db) => {
    await keepRollbackCopy(path, name);
    await migration.up(db);
  };
  return { [name]: { up } };
}
