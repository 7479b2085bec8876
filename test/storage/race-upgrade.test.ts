import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { pathOf, query, rowsOf, sqliteUrl } from '../support/scratch.js';
import { MINUTE, worldWithoutBot } from '../support/world.js';

const released = (name) => new URL(`../released/${name}`, import.meta.url);

test('an upgrade gives finished races their places, and every racer a seat of their own', async () => {
  const { now, actor } = JSON.parse(readFileSync(released('1.1.0.json'), 'utf8'));
  const world = await worldWithoutBot();
  const [veteran, other, third] = [world.person(actor), world.other, world.moderator];
  const old = sqliteUrl();
  copyFileSync(released('1.1.0.db'), pathOf(old));
  const [race] = await rowsOf(old, 'races');
  const game = (await rowsOf(old, 'games')).find(({ race_id }) => race_id);

  /** Before the recorded race, in its series. The rat takes 40 s, and all have one seat. */
  const addRace = (digit, minutesAgo, results) =>
    query(old, async (sql) => {
      const [id, starts_at] = [digit.repeat(16), now - minutesAgo * MINUTE];
      const times = { active_at: starts_at, starts_at, closes_at: starts_at + 2 * MINUTE };
      const row = { ...race, ...times, id, session: null, perfect_presses: 10 };
      await sql.insertInto('races').values(row).execute();
      const games = results.map(([person, status, ms, presses = ''], index) => ({
        ...{ ...game, id: `${index}`.padStart(16, digit), race_id: id, owner_id: person.id },
        ...{ status, presses, active_at: starts_at + ms },
      }));
      await sql.insertInto('games').values(games).execute();
    });
  await addRace('a', 30, [
    [other, 'won', 9000, '5 1000'],
    [veteran, 'won', 9000, '7 999'],
    [third, 'won', 40_000, '2000'],
  ]);
  await addRace('b', 20, [[veteran, 'won', 41_000]]);
  await addRace('c', 10, [[veteran, 'lost', 1000]]);

  const url = world.settings.DATABASE_URL;
  await copyDatabase(parseLocation(old), parseLocation(url), () => {});
  world.now = now;
  await world.startBot();
  const racers = await rowsOf(url, 'racers');
  const placesIn = (digit) =>
    racers
      .filter(({ race_id, place }) => race_id === digit.repeat(16) && place)
      .sort((a, b) => a.place - b.place)
      .map(({ place, person_id, time_ms }) => [place, person_id ?? 'rat', time_ms]);
  expect(placesIn('a')).toEqual([
    [1, veteran.id, 9000],
    [2, other.id, 9000],
    [3, 'rat', 40_000],
    [4, third.id, 40_000],
  ]);
  expect(placesIn('b')).toEqual([
    [1, 'rat', 40_000],
    [2, veteran.id, 41_000],
  ]);
  expect(placesIn('c')).toEqual([[1, 'rat', 40_000]]);
  expect(racers.filter(({ race_id }) => race_id === race.id)).toMatchObject([{ place: null }]);
  expect((await veteran.command('stats')).content).toContain('Raced: 4 · Won: 1');
});
