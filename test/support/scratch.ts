import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createDatabase } from '../../sandbox/postgres.js';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-rat-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sqliteUrl = () => `file:${join(scratchFolder(), 'test.db')}`;

export const pathOf = (url) => parseLocation(url).path;

/** An empty database: on PostgreSQL under `npm run test:postgres`, else in SQLite. */
export async function emptyDatabase() {
  const server = inject('postgresUrl');
  return server ? createDatabase(server) : sqliteUrl();
}

let migratedFile;

/** From a file of its own: reading one drops this process's locks on it, unknown to SQLite. */
async function makeMigratedFile() {
  const url = sqliteUrl();
  await migrate(parseLocation(url));
  return readFileSync(pathOf(url));
}

/** The same, for a bot to start on. Migrating is half of a start, so an SQLite file is a copy. */
export async function readyDatabase() {
  const url = await emptyDatabase();
  if (inject('postgresUrl')) return url;
  migratedFile ??= await makeMigratedFile();
  writeFileSync(pathOf(url), migratedFile, { mode: 0o600 });
  return url;
}

export async function query(url, work) {
  const database = new Database(parseLocation(url), 'leisurely');
  return database.query(work).finally(() => database.close());
}

export const rowsOf = (url, table) =>
  query(url, (sql) => sql.selectFrom(table).selectAll().execute());
