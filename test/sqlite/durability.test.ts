import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { pathOf, query, readyDatabase, rowsOf, sqliteUrl } from '../support/scratch.js';
import { MINUTE, startWorld } from '../support/world.js';

test('the connection that commits has a fixed SQLite, and syncs every commit', async () => {
  const database = new Database(parseLocation(await readyDatabase()), 'hurried');
  onTestFinished(() => database.close());
  const facts = sql`select sqlite_version() as version, synchronous from pragma_synchronous`;
  const [{ version, synchronous }] = (await database.transaction((db) => facts.execute(db))).rows;
  // Before 3.51.3, a second connection's checkpoint could lose committed writes.
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  expect(synchronous).toBe(2);
});

test.skipIf(process.platform === 'win32')(
  'soon after /forget the log is empty, and no file has a byte of the id',
  async () => {
    const { starter, other, settings } = await startWorld();
    const path = pathOf(settings.DATABASE_URL);
    // In another process, since closing one of these files here would drop the bot's locks.
    const bytes = () =>
      execFileSync('sh', ['-c', 'cat *'], {
        cwd: dirname(path),
        encoding: 'latin1',
        maxBuffer: 1e8,
      });
    const board = await starter.command('maze', { name: 'maze' });
    for (const each of [starter, other, starter]) await each.press(board, 'right');
    await starter.command('maze', { private: true, look: 'emoji' });
    expect(bytes()).toContain(starter.id);

    await starter.press(await starter.command('forget'), 'Erase my data');
    await expect.poll(() => statSync(`${path}-wal`).size, { interval: 100 }).toBe(0);
    expect([starter.id, other.id].map((id) => bytes().includes(id))).toEqual([false, true]);
  },
);

test.skipIf(process.platform === 'win32')(
  'the next sweep clears the copies of an id that moving rows left behind',
  async () => {
    const world = await startWorld();
    const url = world.settings.DATABASE_URL;
    const strays = () =>
      execFileSync('sh', ['-c', 'cat * | grep -ac gone- || true'], {
        cwd: dirname(pathOf(url)),
        encoding: 'utf8',
      });
    await world.stopBot();
    await query(url, async (db) => {
      await sql`with recursive numbers (n) as (select 1 union all select n + 1 from numbers limit 5000)
        insert into people select (n * 7919 % 10007) || iif(n % 9, 'kept-', 'gone-'), 1e15 + n * 31 % 977
        from numbers`.execute(db);
      await sql`delete from people where id like '%gone-'`.execute(db);
    });
    await world.startBot();
    await world.starter.forget();
    await world.stopBot();
    expect(Number(strays())).toBeGreaterThan(0);

    world.now += 60 * MINUTE;
    await world.startBot();
    await expect.poll(() => rowsOf(url, 'erasures')).toEqual([]);
    expect((await world.starter.command('maze')).content).toContain('```');
    await world.stopBot();
    expect(Number(strays())).toBe(0);
  },
);

test('a read that meets a lock waits for it, as a write does', async () => {
  const url = sqliteUrl();
  const other = new DatabaseSync(pathOf(url));
  other.exec('create table secrets (name text)');
  const database = new Database(parseLocation(url), 'leisurely');
  const read = () => database.query((db) => db.selectFrom('secrets').selectAll().execute());
  await read();
  other.exec("begin exclusive; insert into secrets values ('kept')");
  setTimeout(() => other.exec('commit'), 50);
  expect(await read()).toEqual([{ name: 'kept' }]);
  other.close();
  await database.close();
});
