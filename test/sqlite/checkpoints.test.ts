import { copyFileSync } from 'node:fs';
import { CompiledQuery } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { pathOf, rowsOf, sqliteUrl } from '../support/scratch.js';

test('a few hundred writes reach the file itself, which a power cut would leave', async () => {
  const url = sqliteUrl();
  await migrate(parseLocation(url));
  const database = new Database(parseLocation(url), 'hurried');
  onTestFinished(() => database.close());
  const bar = (_, index) => CompiledQuery.raw('insert into bars values ($1, 1)', [`bar ${index}`]);
  await Promise.all(Array.from({ length: 300 }, bar).map((each) => database.write(each)));

  const rowsWithoutTheLog = () => {
    const copy = sqliteUrl();
    copyFileSync(pathOf(url), pathOf(copy));
    return rowsOf(copy, 'bars');
  };
  await expect.poll(rowsWithoutTheLog, { interval: 250 }).toHaveLength(300);
});
