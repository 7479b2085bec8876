import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dayOf } from '../../src/domain/day.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { gridOf } from '../support/boards.js';
import { storeDailies, winDaily } from '../support/daily.js';
import { pathOf, query, sqliteUrl } from '../support/scratch.js';
import { DAY, expectPrivate, worldWithoutBot } from '../support/world.js';
import { rowsIn } from './season.js';

const released = (name) => new URL(`../released/${name}`, import.meta.url);

test("an upgrade keeps the day's maze for everyone, and carries results and streaks over", async () => {
  // A Tuesday, on which the recorded person won a fogged daily in 72 steps.
  const { now, actor } = JSON.parse(readFileSync(released('1.0.0.json'), 'utf8'));
  const world = await worldWithoutBot();
  const old = sqliteUrl();
  copyFileSync(released('1.0.0.db'), pathOf(old));
  const earlier = [
    [1, 'won', 145],
    [2, 'won', 100],
    [3, 'lost', 5],
  ].map(([daysAgo, outcome, steps]) => ({
    person_id: actor.user.id,
    day: dayOf(now) - daysAgo,
    outcome,
    steps,
    streak: 0,
  }));
  await query(old, (sql) => sql.insertInto('results').values(earlier).execute());
  await copyDatabase(parseLocation(old), parseLocation(world.settings.DATABASE_URL), () => {});
  world.now = now;
  await world.startBot();
  const [veteran, newcomer] = [world.person(actor), world.person({ channel: actor.channel })];
  const table = async (period) => (await veteran.command('leaderboard', { period })).content;

  expect(await table('yesterday')).toContain('is #1, with 145');
  expect(await table('week')).toContain('is #1, with 10 points');
  expect(await table('all')).toContain('is #1, with 60 points');
  const board = await winDaily(world, newcomer);
  expect(board.content).toMatch(/~.*You took 72 steps/s);
  expect(await table('today')).toContain(`**#1** ${newcomer.name} · 72 steps`);

  world.now += DAY;
  await storeDailies(world, 1);
  expect(await table('week')).toContain('is #2, with 88 points');
  const [own, others] = [
    await veteran.open(await veteran.command('daily'), 'Yesterday'),
    await world.other.open(await world.other.command('daily'), 'Yesterday'),
  ];
  expectPrivate(own, /You walked 72 steps.*was a shortest one/s);
  const walls = (review) => gridOf(review).join('\n').replaceAll('*', ' ');
  expect(walls(others)).toBe(walls(own));
  const recaps = () => world.exchanges.map(({ body }) => body?.content ?? '').join('\n');
  await expect.poll(recaps).toMatch(/2 people played.\n.*3 days with a win/);
  expectPrivate(await veteran.command('stats'), 'Played: 4 · Won: 3 · Streak: 1');
});

test('an upgrade rescores what has a par, keeps a strike, and gives no second attempt', async () => {
  const { now, actor } = JSON.parse(readFileSync(released('1.1.0.json'), 'utf8'));
  const world = await worldWithoutBot({ TIME_ZONE: 'Pacific/Kiritimati' });
  const old = sqliteUrl();
  copyFileSync(released('1.1.0.db'), pathOf(old));
  const [guild_id, today, cheat] = [actor.channel.guildId, dayOf(now), world.other];
  // The six days up to last Sunday, with a par of 20.
  const wins = [20, 20, 25, 40, 32, 400].map((steps, index) => ({
    person_id: actor.user.id,
    day: today - 2 - index,
    steps,
    ms: 1,
  }));
  await query(old, async (sql) => {
    const results = wins.map((win) => ({ ...win, outcome: 'won', par: 20, streak: 1 }));
    const entries = wins.map((win) => ({ ...win, guild_id, is_struck: 0, points: 130 }));
    const strike = {
      person_id: cheat.id,
      guild_id,
      day: today,
      is_struck: 1,
      steps: null,
      ms: 0,
      points: 0,
    };
    await sql.insertInto('results').values(results).execute();
    await sql
      .insertInto('entries')
      .values([...entries, strike])
      .execute();
  });
  await copyDatabase(parseLocation(old), parseLocation(world.settings.DATABASE_URL), () => {});
  world.now = now;
  await world.startBot();
  const veteran = world.person(actor);
  const rows = async (period) => rowsIn((await veteran.command('leaderboard', { period })).content);

  expect(await rows('last-week')).toEqual([`1 ${veteran.name} 393`]);
  expect(await rows('month')).toEqual([`1 ${veteran.name} 403`]);
  expectPrivate(await veteran.command('daily'), /2026-03-10.*You won/s);
  await cheat.forget();
  expectPrivate(await cheat.command('daily'), /2026-03-10.*Won't count here/s);
  world.now += DAY / 2;
  expect(await rows('all')).toEqual([`1 ${veteran.name} 503`]);
  expectPrivate(await veteran.command('stats'), /Streak: 1 .*Days: 1 · Weeks: 1/s);
});
