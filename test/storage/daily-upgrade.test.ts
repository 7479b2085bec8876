import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dayOf } from '../../src/domain/day.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { gridOf } from '../support/boards.js';
import { winDaily } from '../support/daily.js';
import { pathOf, query, sqliteUrl } from '../support/scratch.js';
import { DAY, expectPrivate, worldWithoutBot } from '../support/world.js';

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
  expect(await table('week')).toContain('is #1, with 88 points');
  expect(await table('all')).toContain('is #1, with 138 points');
  const board = await winDaily(world, newcomer);
  expect(board.content).toMatch(/~.*You took 72 steps/s);
  expect(await table('today')).toContain(`**#2** <@${newcomer.id}> · 72 steps`);

  world.now += DAY;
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
