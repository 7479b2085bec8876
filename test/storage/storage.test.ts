import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { play } from '../../src/engine/game/game.js';
import { revised } from '../../src/sessions/changes.js';
import { newSavedGame } from '../../src/sessions/new-saved.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { dailySecret } from '../../src/storage/secret.js';
import { openStorage } from '../../src/storage/storage.js';
import { emptyDatabase, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { NOON, worldWithoutBot } from '../support/world.js';

const caller = { id: '9007199254740993123', requestId: '1', at: NOON, language: 'en' };

async function open(url) {
  const storage = await openStorage(parseLocation(url));
  expect(storage.sentence).toBeUndefined();
  onTestFinished(() => storage.database.close());
  await storage.people.enrol(caller);
  return storage;
}

function someGame(name = 'huge-rat') {
  const code = parseCode(name);
  const chosen = { maze: generate(code), name, recipe: code.recipe.name };
  const wish = { chosen, isPrivate: true, fog: true, look: 'emoji' };
  return newSavedGame(caller, wish, { name: 'session' });
}

const save = (games, before, after) => games.save([{ before, after: revised(after) }], NOON);

test('a game reads back as it was saved, in another process too', async () => {
  const url = await emptyDatabase();
  const { games } = await open(url);
  const fresh = someGame();
  await games.insert(fresh);
  const moved = play(fresh, ['right'], 1234).game;
  await save(games, fresh, moved);
  expect(await (await open(url)).games.load(fresh.id)).toEqual(revised(moved));
});

test('of two saves from one revision, only the first counts', async () => {
  const { games } = await open(await emptyDatabase());
  const game = someGame();
  await games.insert(game);
  expect(await save(games, game, { ...game, steps: 1 })).toBe(true);
  expect(await save(games, game, { ...game, steps: 2 })).toBe(false);
  expect((await games.load(game.id)).steps).toBe(1);
});

test('a save that would take a session from another game writes nothing', async () => {
  const { games } = await open(await emptyDatabase());
  const [first, second] = [someGame(), someGame()];
  for (const game of [first, second]) await games.insert(game);
  expect(await save(games, first, { ...first, session: 'person:1' })).toBe(true);
  expect(await save(games, second, { ...second, session: 'person:1', steps: 1 })).toBe(false);
  expect(await games.load(second.id)).toMatchObject({ session: null, steps: 0 });
});

test("a game's row stays small after 10,000 presses", async () => {
  const url = await emptyDatabase();
  const { games } = await open(url);
  const fresh = someGame('small-rat');
  await games.insert(fresh);
  let game = fresh;
  for (let press = 0; press < 10_000; press++) {
    const moved = play(game, [press % 2 ? 'left' : 'right'], press * 1000).game;
    game = revised(moved, { requestId: String(10n ** 18n + BigInt(press)) });
  }
  await save(games, fresh, game);
  const [row] = await rowsOf(url, 'games');
  expect(row.steps).toBe(10_000);
  expect(JSON.stringify(row).length).toBeLessThan(3500);
});

test('connections that ask at once get one secret', async () => {
  const url = await emptyDatabase();
  const storages = [await open(url), await open(url)];
  const secrets = await Promise.all(storages.map(({ database }) => dailySecret(database)));
  expect(secrets).toEqual([expect.stringMatching(/^[\da-f]{64}$/), secrets[0]]);
});

test('processes that start together migrate once', { tags: 'slow' }, async () => {
  const world = await worldWithoutBot();
  await Promise.all([1, 2].map(() => world.spawn().ready()));
  expect(await rowsOf(world.settings.DATABASE_URL, 'kysely_migration')).toHaveLength(
    Object.keys(MIGRATIONS).length,
  );
});

test('a database from a newer release is refused by name, and left untouched', async () => {
  const url = await emptyDatabase();
  await open(url);
  await query(url, (db) =>
    sql`update kysely_migration set name = '099-future' where name like '001%'`.execute(db),
  );
  const before = await rowsOf(url, 'kysely_migration');
  expect((await openStorage(parseLocation(url))).sentence).toMatch(/newer release.*099-future/);
  const copied = await copyDatabase(parseLocation(url), parseLocation(sqliteUrl()), () => {});
  expect(copied.sentence).toContain('newer release');
  expect(await rowsOf(url, 'kysely_migration')).toEqual(before);
});

test('a migration that fails leaves nothing half made', async () => {
  const url = await emptyDatabase();
  await query(url, (db) => sql`create table bars (drink text)`.execute(db));
  expect((await openStorage(parseLocation(url))).sentence).toContain('already exists');
  await query(url, (db) => sql`drop table bars`.execute(db));
  await open(url);
});
