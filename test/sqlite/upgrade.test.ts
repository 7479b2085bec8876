import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  utimesSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { pathOf, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { DAY, NOON, startWorld, worldWithoutBot } from '../support/world.js';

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

test('an upgrade without room is refused with the figure, and changes nothing', async () => {
  const { url, copies, upgrade } = released();
  const disk = vi.spyOn(fs, 'statfs');
  onTestFinished(() => {
    disk.mockRestore();
    syncBuiltinESMExports();
  });
  syncBuiltinESMExports();
  const megabytes = (free) => ({ bavail: free, bsize: 1024 * 1024 });

  disk.mockResolvedValue(megabytes(2));
  expect((await upgrade()).sentence).toMatch(/needs about [56] MB of free space.*there is 2 MB/);
  // It had room when it began, but has none left for the file to grow into after the commit.
  disk.mockResolvedValueOnce(megabytes(20));
  expect((await upgrade()).sentence).toMatch(/needs about 2\d MB of free space.*there is 20 MB/);
  expect([(await formatOf(url)).length, copies()]).toEqual([1, []]);
});

test("a start waits for another process's long migration", async () => {
  const { url, path } = released();
  const migrating = new DatabaseSync(path);
  migrating.exec('pragma journal_mode = wal; begin immediate');
  const world = await worldWithoutBot({ DATABASE_URL: url });
  const starting = world.startBot();
  await expect.poll(() => world.log).toMatch(/locked by another process.*Waiting/);
  expect(world.log).not.toContain('DATABASE_URL');
  migrating.close();
  await starting;
  expect(await formatOf(url)).toHaveLength(Object.keys(MIGRATIONS).length);
});

test("the bot's own copies go after seven days, or at the first /forget; the host's stay", async () => {
  const { url, path } = released();
  const beside = () =>
    readdirSync(dirname(path))
      .filter((name) => name.includes('before'))
      .sort();
  for (const ending of ['before-001', 'before-the-holidays']) {
    copyFileSync(RELEASED, `${path}.${ending}`);
    utimesSync(`${path}.${ending}`, 0, new Date(NOON - 7 * DAY - 1000));
  }
  const world = await startWorld({ DATABASE_URL: url });
  await expect.poll(() => world.log).toMatch(/Deleted the rollback copy \S*before-001/);
  expect(beside()).toEqual(['test.db.before-002', 'test.db.before-the-holidays']);

  await world.starter.press(await world.starter.command('forget'), 'Erase my data');
  expect(beside()).toEqual(['test.db.before-the-holidays']);
  expect(world.log).toMatch(/Deleted the rollback copy \S*before-002/);
});

test("an upgrade drops files' names, whose owners are not known, and breaks no reference", async () => {
  const { url, path, upgrade } = released();
  const old = new DatabaseSync(path);
  old.exec("update runs set maze_name = 'my-secret.txt', maze_size = null");
  old.close();
  const namesOf = async (table) => (await rowsOf(url, table)).map((row) => row.maze_name).sort();
  const games = await namesOf('games');
  await upgrade();
  expect([await namesOf('games'), await namesOf('runs')]).toEqual([games, [null]]);
  expect((await query(url, (db) => sql`pragma foreign_key_check`.execute(db))).rows).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'a copy that is killed leaves nothing under its name',
  async () => {
    const { url } = released();
    const backup = sqliteUrl();
    const script = `
    import { copyDatabase } from './dist/src/storage/copy.js';
    const [from, to] = process.argv.slice(1).map((path) => ({ kind: 'sqlite', path }));
    await copyDatabase(from, to, (table) => table === 'runs' && process.kill(process.pid, 'SIGKILL'));`;
    const child = spawn(process.execPath, [
      '--input-type=module',
      '-e',
      script,
      pathOf(url),
      pathOf(backup),
    ]);
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
    expect(existsSync(pathOf(backup))).toBe(false);

    expect(await copyDatabase(parseLocation(url), parseLocation(backup), () => {})).toBeUndefined();
    expect(readdirSync(dirname(pathOf(backup)))).toEqual(['test.db']);
  },
);
