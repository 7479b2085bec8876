import { DEFAULT_MIGRATION_TABLE, type Migration, sql } from 'kysely';
import { quote } from '../engine/quote.js';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { Database } from './database.js';
import { isLocked, MissingDriver, StorageError } from './faults.js';
import { describeLocation, type Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import { ENCRYPTION_CURES, isAboutEncryption } from './postgres/encryption.js';
import type { Sql } from './tables.js';

/** A database's format: the migrations that it has had and those that it lacks, oldest first. */
export type Format = Record<'applied' | 'pending', [name: string, Migration][]>;

const CURES = {
  sqlite: 'names a Maze Rat database, or a new file, in a folder that you may write to',
  postgres: 'is right, that the server is up, and that the database exists and belongs to its user',
};

/** Opens a database for one piece of work, unless it is from a newer release. */
export async function inspect<T>(
  location: Location,
  work: (database: Database, format: Format) => Promise<T>,
  migrations = MIGRATIONS,
): Promise<T | Refusal> {
  const database = new Database(location, 'leisurely');
  try {
    const names = await database.query(appliedMigrations);
    const unknown = names.find((name) => !Object.hasOwn(migrations, name));
    if (unknown) {
      return new Refusal(
        `The database ${describeLocation(location)} comes from a newer release of Maze Rat (it has the migration ${quote(unknown)}), and was left untouched. Upgrade Maze Rat to use it.`,
      );
    }
    const known = Object.entries(migrations);
    return await work(database, {
      applied: known.filter(([name]) => names.includes(name)),
      pending: known.filter(([name]) => !names.includes(name)),
    });
  } catch (error) {
    return cannotOpen(location, error);
  } finally {
    await database.close().catch(() => {});
  }
}

/** Another process holds the database. Waiting is the cure. */
export class Locked extends Refusal {
  constructor(location: Location) {
    super(
      `The database ${describeLocation(location)} is locked by another process, which may be upgrading it.`,
    );
  }
}

export function cannotOpen(location: Location, error: unknown): Refusal {
  if (isLocked(error)) return new Locked(location);
  if (error instanceof StorageError && error.cause instanceof MissingDriver) {
    return new Refusal(error.cause.message);
  }
  const cause = systemCause(error);
  const cure =
    location.kind === 'postgres' && isAboutEncryption(cause)
      ? ENCRYPTION_CURES
      : `Check that its URL (DATABASE_URL) ${CURES[location.kind]}`;
  return new Refusal(
    `The database ${describeLocation(location)} can't be opened: ${cause}. ${cure}.`,
  );
}

export async function appliedMigrations(connection: Sql): Promise<string[]> {
  const tables = await connection.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const names = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  return (await names.execute(connection)).rows.map(({ name }) => name);
}
