import { DEFAULT_MIGRATION_TABLE, sql } from 'kysely';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Work } from './backend.js';
import type { Database } from './database.js';
import { isLocked, OutcomeUnknown, StorageError } from './faults.js';
import { appliedMigrations, type Format, inspect } from './inspect.js';
import { describeLocation, type Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import { makePrivate } from './sqlite/files.js';
import { Unready, upgradeFile } from './sqlite/upgrade.js';
import type { Sql } from './tables.js';

/** Any number would do. This one is Kysely's, with which earlier releases migrated. */
const POSTGRES_LOCK = '3853314791062309107';

/** Makes the database, or brings it up to this release, all or nothing. */
export function migrate(location: Location, migrations = MIGRATIONS): Promise<Refusal | undefined> {
  const upgrade = async (database: Database, { pending }: Format) => {
    if (location.kind === 'sqlite') {
      if (pending.length > 0) await makePrivate(location.path);
      await database.query((db) => sql`pragma journal_mode = wal`.execute(db));
    }
    if (pending.length === 0) return undefined;
    try {
      await migrating(database, (db) => catchUp(db, location, pending));
      return undefined;
    } catch (error) {
      if (isLocked(error) || error instanceof OutcomeUnknown) throw error;
      return notUpgraded(location, error);
    } finally {
      // Made or undone, a migration leaves a log about as big as the file.
      if (location.kind === 'sqlite') await database.query(emptyLog).catch(() => {});
    }
  };
  return inspect(location, upgrade, migrations);
}

/** A transaction in which the schema may change. Another process that wants one waits for it. */
export async function migrating(database: Database, work: Work<void>): Promise<void> {
  const isFile = database.location.kind === 'sqlite';
  // A table that is made anew must not take other tables' rows with it when it is dropped.
  if (isFile) await database.query((db) => sql`pragma foreign_keys = off`.execute(db));
  await database.transaction(async (db) => {
    if (!isFile) await sql`select pg_advisory_xact_lock(${sql.raw(POSTGRES_LOCK)})`.execute(db);
    await work(db);
  });
}

export async function applyMigrations(db: Sql, migrations: Format['pending']): Promise<void> {
  const table = sql.table(DEFAULT_MIGRATION_TABLE);
  await sql`create table if not exists ${table} (
    name varchar(255) not null primary key, "timestamp" varchar(255) not null
  )`.execute(db);
  for (const [name, migration] of migrations) {
    await migration.up(db);
    await sql`insert into ${table} values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

async function catchUp(db: Sql, location: Location, wanted: Format['pending']): Promise<void> {
  // Another process may have migrated while this one waited.
  const applied = await appliedMigrations(db);
  const pending = wanted.filter(([name]) => !applied.includes(name));
  const [next] = pending;
  if (!next) return;
  const apply = () => applyMigrations(db, pending);
  const isUpgrade = location.kind === 'sqlite' && applied.length > 0;
  await (isUpgrade ? upgradeFile(db, location.path, next[0], apply) : apply());
}

function emptyLog(db: Sql) {
  return sql`pragma wal_checkpoint(truncate)`.execute(db);
}

function notUpgraded(location: Location, error: unknown): Refusal {
  const isExplained = error instanceof StorageError && error.cause instanceof Unready;
  const why = isExplained ? systemCause(error) : `because it failed with: ${systemCause(error)}`;
  return new Refusal(
    `The database ${describeLocation(location)} was not upgraded, and is as it was, ${why}.`,
  );
}
