import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { pathOf, readyDatabase } from '../support/scratch.js';
import { startWorld } from '../support/world.js';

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
