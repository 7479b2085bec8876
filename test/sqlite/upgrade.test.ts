import { chmodSync, copyFileSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { pathOf, rowsOf, sqliteUrl } from '../support/scratch.js';

const RELEASED = new URL('../released/1.0.0.db', import.meta.url);
const FUTURE = { ...MIGRATIONS, '999-future': { up: (db) => sql`drop table bars`.execute(db) } };

function released() {
  const url = sqliteUrl();
  const path = pathOf(url);
  copyFileSync(RELEASED, path);
  chmodSync(path, 0o644);
  const copies = () =>
    readdirSync(dirname(path))
      .filter((name) => /before-\d+$/.test(name))
      .map((name) => `file:${dirname(path)}/${name}`);
  return { url, path, copies, upgrade: () => migrate(parseLocation(url), FUTURE) };
}

const modeOf = (url) => statSync(pathOf(url)).mode & 0o777;
const formatOf = (url) => rowsOf(url, 'kysely_migration');

test('an upgrade first copies the file, with what is still in its log', async () => {
  const { url, path, copies, upgrade } = released();
  const games = await rowsOf(url, 'games');
  const killed = new DatabaseSync(path);
  onTestFinished(() => killed.close());
  killed.exec("pragma journal_mode = wal; insert into bars values ('in the log', 1)");

  expect(await upgrade()).toBeUndefined();
  const [copy] = copies();
  expect(await formatOf(url)).toHaveLength(Object.keys(FUTURE).length);
  expect(await formatOf(copy)).toHaveLength(1);
  expect(await rowsOf(copy, 'games')).toEqual(games);
  expect(await rowsOf(copy, 'bars')).toContainEqual({ hash: 'in the log', day: 1 });
  if (process.platform !== 'win32') expect([url, copy].map(modeOf)).toEqual([0o600, 0o600]);
});

test('upgrades that race, or have nothing to do, leave the first copy alone', async () => {
  const { copies, upgrade } = released();
  expect(await Promise.all([upgrade(), upgrade()])).toEqual([undefined, undefined]);
  expect(await upgrade()).toBeUndefined();
  expect(copies()).toHaveLength(1);
  expect(await formatOf(copies()[0])).toHaveLength(1);
});

test('a new database is not copied', async () => {
  const url = sqliteUrl();
  await migrate(parseLocation(url), FUTURE);
  expect(readdirSync(dirname(pathOf(url))).join()).not.toContain('before');
});

test('if the copy fails, nothing is migrated', async () => {
  const { url, path, upgrade } = released();
  mkdirSync(`${path}.before-${Object.keys(FUTURE)[1].slice(0, 3)}`);
  expect((await upgrade()).sentence).toMatch(/was not upgraded.*could not first be copied to/);
  expect(await formatOf(url)).toHaveLength(1);
  expect(readdirSync(dirname(path)).join()).not.toContain('.part');
});

test("copy-db copies a released database in that release's format, and leaves it so", async () => {
  const { url, copies } = released();
  const backup = sqliteUrl();
  expect(await copyDatabase(parseLocation(url), parseLocation(backup), () => {})).toBeUndefined();
  for (const table of ['secrets', 'mazes', 'games', 'runs', 'results', 'members'])
    expect(await rowsOf(backup, table)).toEqual(expect.arrayContaining(await rowsOf(url, table)));
  for (const each of [url, backup]) expect(await formatOf(each)).toHaveLength(1);
  expect(copies()).toEqual([]);
  if (process.platform !== 'win32') expect(modeOf(backup)).toBe(0o600);
});
