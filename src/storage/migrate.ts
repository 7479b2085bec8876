import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from 'kysely';
import { quote } from '../engine/quote.js';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { Database } from './database.js';
import { describeLocation, type Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import type { Sql } from './tables.js';

const CURES = {
  sqlite: 'names a Maze Rat database, or a new file, in a folder that you may write to',
  postgres: 'is right, that the server is up, and that the database exists',
};

/** Makes the database, or brings it up to this release. */
export function migrate(location: Location): Promise<Refusal | undefined> {
  return inspect(location, async (connection) => {
    if (location.kind === 'sqlite') await sql`pragma journal_mode = wal`.execute(connection);
    const provider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: connection, provider }).migrateToLatest();
    if (error) throw error;
    return undefined;
  });
}

/** Refuses a database that is not in this release's format, and changes nothing. */
export function requireCurrent(location: Location): Promise<Refusal | undefined> {
  return inspect(location, async (_connection, applied) => {
    if (applied.length === Object.keys(MIGRATIONS).length) return undefined;
    return new Refusal(
      `${describeLocation(location)} is not a database of this release. If it is an older one, run \`maze-rat doctor\` on it to bring it up to date.`,
    );
  });
}

async function inspect(
  location: Location,
  next: (connection: Sql, applied: string[]) => Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  const database = new Database(location, 'leisurely');
  const name = describeLocation(location);
  try {
    return await database.query(async (connection) => {
      const applied = await appliedMigrations(connection);
      const unknown = applied.find((migration) => !Object.hasOwn(MIGRATIONS, migration));
      if (!unknown) return next(connection, applied);
      return new Refusal(
        `The database ${name} comes from a newer release of Maze Rat (it has the migration ${quote(unknown)}), and was left untouched. Upgrade Maze Rat to use it.`,
      );
    });
  } catch (error) {
    return new Refusal(
      `The database ${name} can't be opened: ${systemCause(error)}. Check that its URL (DATABASE_URL) ${CURES[location.kind]}.`,
    );
  } finally {
    await database.close().catch(() => {});
  }
}

async function appliedMigrations(connection: Sql): Promise<string[]> {
  const tables = await connection.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const names = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  return (await names.execute(connection)).rows.map(({ name }) => name);
}
