import { statSync } from 'node:fs';
import { CompiledQuery, sql } from 'kysely';
import { expect, inject, onTestFinished, test } from 'vitest';
import { Database } from '../../src/storage/database.js';
import { StorageError } from '../../src/storage/faults.js';
import { parseLocation } from '../../src/storage/location.js';
import { migrate } from '../../src/storage/migrate.js';
import { emptyDatabase, pathOf, query, rowsOf } from '../support/scratch.js';

async function setUp() {
  const url = await emptyDatabase();
  await migrate(parseLocation(url));
  await query(url, (db) => sql`create table marks (id integer primary key)`.execute(db));
  const database = new Database(parseLocation(url), 'hurried');
  onTestFinished(() => database.close());
  const saved = async () => (await rowsOf(url, 'marks')).map(({ id }) => id).sort();
  return { url, database, saved };
}

const mark = (id) => CompiledQuery.raw('insert into marks values ($1)', [id]);
const unmarkBelow = (id) => CompiledQuery.raw('delete from marks where id < $1', [id]);

test('each write gives its own count, once another connection can read it', async () => {
  const { database, saved } = await setUp();
  await Promise.all([1, 2, 3].map((id) => database.write(mark(id))));
  expect(await saved()).toEqual([1, 2, 3]);
  const writes = [unmarkBelow(0), unmarkBelow(3), mark(4)].map((each) => database.write(each));
  expect(await Promise.all(writes)).toEqual([0, 2, 1]);
  expect(await saved()).toEqual([3, 4]);
});

test('a write that fails does not fail the others of its turn', async () => {
  const { database, saved } = await setUp();
  await database.write(mark(2));
  const writes = [1, 2, 3].map((id) => database.write(mark(id)).catch((error) => error));
  expect(await Promise.all(writes)).toEqual([1, expect.any(StorageError), 1]);
  expect(await saved()).toEqual([1, 2, 3]);
});

test("a write is not undone with someone else's transaction", async () => {
  const { database, saved } = await setUp();
  const doomed = database.transaction(async (db) => {
    await db.executeQuery(mark(1));
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error('Undo.');
  });
  await Promise.all([expect(doomed).rejects.toThrow('Undo'), database.write(mark(2))]);
  expect(await saved()).toEqual([2]);
});

test("a transaction's failure undoes nothing of those that share its commit", async () => {
  const { database, saved } = await setUp();
  const marking = (...ids) =>
    database.transaction(async (db) => {
      for (const id of ids) await db.executeQuery(mark(id));
    });
  await database.write(mark(9));
  const outcomes = await Promise.allSettled([marking(1, 2), marking(3, 9), marking(4)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await saved()).toEqual([1, 2, 4, 9]);
});

test.skipIf(inject('postgresUrl'))(
  "one turn's writes share a commit, even at closing",
  async () => {
    const { url, database, saved } = await setUp();
    const logGrowth = async (ids) => {
      const size = () => statSync(`${pathOf(url)}-wal`).size;
      const before = size();
      const transact = (id) => database.transaction((db) => db.executeQuery(mark(id)));
      await Promise.all(ids.map((id) => (id % 2 ? database.write(mark(id)) : transact(id))));
      return size() - before;
    };
    await database.write(mark(1));
    const forOne = await logGrowth([2]);
    expect([forOne > 0, await logGrowth([3, 4, 5])]).toEqual([true, forOne]);

    await Promise.all([database.write(mark(6)), database.close()]);
    expect(await saved()).toEqual([1, 2, 3, 4, 5, 6]);
  },
);
