import { expect, test } from 'vitest';
import { dayOf } from '../../src/domain/day.js';
import { newChannel } from '../support/person.js';
import { query, rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, refusal } from '../support/world.js';
import { recapsAfter, startSeason, win } from './season.js';

/** On the day after one that the starter won. */
async function morningAfter() {
  const world = await startSeason();
  world.now += DAY;
  await win(world, world.starter);
  world.now += DAY;
  return world;
}

test("the day's first /daily posts yesterday's podium, once", async () => {
  const world = await startSeason();
  const { starter, other, moderator } = world;
  expect(await recapsAfter(world, starter)).toEqual([]);
  await win(world, starter, 5);
  await win(world, other);
  await moderator.command('daily');
  world.now += DAY;

  const [recap, ...more] = await recapsAfter(world, starter, other, moderator);
  expect([recap.isPrivate, more]).toEqual([false, []]);
  expect(recap.content.split('\n')).toEqual([
    "🌅 **Yesterday's daily, 2026-03-10**",
    expect.stringContaining(`👑 ${other.name} · `),
    expect.stringContaining(`🥈 ${starter.name} · `),
    '3 people played.',
    "🔥 This server's streak: 1 day with a win.",
  ]);
  expect(await recapsAfter(world, starter)).toEqual([]);
  expectPrivate(await world.person().open(recap, 'Play the daily'), 'Daily 2026-03-11');

  world.now += DAY;
  expect((await recapsAfter(world, starter))[0].content).toMatch(
    /4 people played.\nNobody here won/,
  );
  world.now += 2 * DAY;
  expect(await recapsAfter(world, starter)).toEqual([]);
});

test('a podium of ties shares the crown, and counts those for whom it has no room', async () => {
  const world = await startSeason();
  const crowd = Array.from({ length: 11 }, () => world.person());
  await Promise.all(crowd.map((person, index) => win(world, person, index < 10 ? 4 : 6)));
  world.now += DAY;
  const [{ content }] = await recapsAfter(world, world.starter);
  expect(content).toMatch(/\*\*\n(👑 .*\n){8}…and 2 more\n11 people played/);
  const review = await crowd[9].open(await crowd[9].command('daily'), 'Yesterday');
  expectPrivate(review, /100 points. Your place here was #1.*and 9 others shared the crown/s);
  expectPrivate(await crowd[9].command('stats'), 'Days: 1');
});

test("the week's and the month's first recaps crown a champion, though nobody played the day before", async () => {
  const world = await startSeason();
  await win(world, world.starter);
  await win(world, world.other, 6);
  world.now += 6 * DAY;
  const [monday] = await recapsAfter(world, world.other);
  expect(monday.content).toBe("🏆 **Last week's champion**: member1, with 100 points.");
  world.now += DAY;
  expect((await recapsAfter(world, world.other))[0].content).not.toContain('champion');
  world.now += 16 * DAY;
  const [april] = await recapsAfter(world, world.other);
  expect(april.content).toBe("🏆 **Last month's champion**: member1, with 100 points.");
});

test("a server's streak counts days with a win by anyone who was not struck", async () => {
  const world = await morningAfter();
  const { manager } = world;
  await win(world, world.other);
  await manager.command('settings', { strike: world.starter.id });
  world.now += DAY;
  expect((await recapsAfter(world, manager))[0].content).toMatch(/1 person played.*2 days with/s);
  await win(world, manager);
  await manager.command('settings', { strike: manager.id });
  world.now += DAY;
  await win(world, world.other);
  world.now += DAY;
  expect((await recapsAfter(world, manager))[0].content).toContain('1 day with a win');
});

test("a win still counts for the server's streak once its winner is forgotten", async () => {
  const world = await startSeason();
  await win(world, world.starter);
  await world.other.command('daily');
  await world.starter.forget();
  world.now += DAY;
  const [{ content }] = await recapsAfter(world, world.other);
  expect(content).toMatch(/1 day with a win.$/);
  expect(content).not.toContain(world.starter.name);
});

test('a recap that is refused, or forced to be private, is left for the next /daily', async () => {
  const world = await morningAfter();
  const { starter, other } = world;
  world.trouble('follow-up', refusal(500));
  expect(await recapsAfter(world, starter)).toEqual([]);
  expectPrivate(
    (await recapsAfter(world, starter.in(newChannel({ forcesPrivate: true }))))[0],
    '👑',
  );
  world.trouble('follow-up', { loseReply: true });
  expect((await recapsAfter(world, other)).map(({ isPrivate }) => isPrivate)).toEqual([false]);
  expect(await recapsAfter(world, other)).toEqual([]);
});

test('a recap that another process has claimed is left to it, until it must have died', async () => {
  const world = await morningAfter();
  const key = `recap:${world.channel.guildId}:${dayOf(world.now) - 1}`;
  await query(world.settings.DATABASE_URL, (sql) =>
    sql
      .insertInto('posts')
      .values({ key, claimed_until: world.now + MINUTE, is_posted: 0 })
      .execute(),
  );
  expect(await recapsAfter(world, world.starter)).toEqual([]);
  world.now += MINUTE;
  expect(await recapsAfter(world, world.starter)).toHaveLength(1);
});

test('there is none where the bot is only a guest, or while it is turned off', async () => {
  const world = await morningAfter();
  const { manager } = world;
  expect(await recapsAfter(world, world.person({ userInstalled: true }))).toEqual([]);
  await manager.command('settings', { recap: 'off' });
  expect(await recapsAfter(world, manager)).toEqual([]);
  await manager.command('settings', { recap: 'on' });
  expect(await recapsAfter(world, manager)).toHaveLength(1);
});

test('who merely played, and what was posted, is forgotten in time; points stay', async () => {
  const world = await morningAfter();
  await recapsAfter(world, world.other);
  const counts = () =>
    Promise.all(
      ['entries', 'posts', 'dailies'].map(
        async (table) => (await rowsOf(world.settings.DATABASE_URL, table)).length,
      ),
    );
  expect(await counts()).toEqual([2, 2, 60]);
  world.now += 91 * DAY;
  await world.startBot();
  await expect.poll(counts).toEqual([1, 0, 0]);
});
