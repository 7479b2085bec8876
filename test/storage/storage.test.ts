import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { mazeOfCode } from '../../src/engine/codes/named-maze.js';
import { move } from '../../src/engine/game/game.js';
import { newStoredGame } from '../../src/sessions/games.js';
import { parseLocation } from '../../src/storage/location.js';
import { dailySecret } from '../../src/storage/secret.js';
import { openStorage } from '../../src/storage/storage.js';
import { mazeRat } from '../support/cli.js';
import { emptyDatabase, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { NOON, worldWithoutBot } from '../support/world.js';

async function open(url) {
  const storage = await openStorage(parseLocation(url));
  expect(storage.sentence).toBeUndefined();
  onTestFinished(() => storage.database.close());
  return storage;
}

const someGame = () =>
  newStoredGame(
    { id: '9007199254740993123' },
    mazeOfCode({ size: 'huge', word: 'rat' }),
    { isPrivate: true, fog: true },
    NOON,
  );

test('a game reads back as it was saved, in another process too', async () => {
  const url = await emptyDatabase();
  const { games } = await open(url);
  const fresh = someGame();
  await games.insert(fresh);
  const moved = move(fresh, 'right').game;
  await games.save(moved, NOON);

  const comparable = (game) => ({ ...game, walked: String(game.walked), seen: String(game.seen) });
  const loaded = await (await open(url)).games.load(fresh.id);
  expect(comparable(loaded)).toEqual(comparable({ ...moved, revision: 1 }));
});

test('of two saves from one revision, only the first counts', async () => {
  const { games } = await open(await emptyDatabase());
  const game = someGame();
  await games.insert(game);
  expect(await games.save({ ...game, steps: 1 }, NOON)).toMatchObject({ revision: 1 });
  expect(await games.save({ ...game, steps: 2 }, NOON)).toBeUndefined();
  expect((await games.load(game.id)).steps).toBe(1);
});

test('connections that ask at once get one secret', async () => {
  const url = await emptyDatabase();
  const storages = [await open(url), await open(url)];
  const secrets = await Promise.all(storages.map(({ database }) => dailySecret(database)));
  expect(secrets).toEqual([expect.stringMatching(/^[\da-f]{64}$/), secrets[0]]);
});

test('processes that start together migrate once', async () => {
  const world = await worldWithoutBot();
  await Promise.all([1, 2, 3].map(() => world.spawn().ready()));
  expect(await rowsOf(world.settings.DATABASE_URL, 'kysely_migration')).toHaveLength(1);
});

test('a database from a newer release is refused by name, and left untouched', async () => {
  const url = await emptyDatabase();
  await open(url);
  await query(url, (db) => sql`update kysely_migration set name = '099-future'`.execute(db));
  const before = await rowsOf(url, 'kysely_migration');
  expect((await openStorage(parseLocation(url))).sentence).toMatch(/newer release.*099-future/);
  expect((await mazeRat(['copy-db', url, sqliteUrl()])).stderr).toContain('newer release');
  expect(await rowsOf(url, 'kysely_migration')).toEqual(before);
});

test('a migration that fails leaves nothing half made', async () => {
  const url = await emptyDatabase();
  await query(url, (db) => sql`create table bars (drink text)`.execute(db));
  expect((await openStorage(parseLocation(url))).sentence).toContain('already exists');
  await query(url, (db) => sql`drop table bars`.execute(db));
  await open(url);
});
