import { expect, test } from 'vitest';
import { rateLimited } from '../../sandbox/discord/http.js';
import { LANGUAGES } from '../../src/words/languages.js';
import { storeDailies } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, refusal } from '../support/world.js';
import { recapsAfter, startSeason, win } from './season.js';

const postsIn = (world, channel = world.hall) => world.discord.messages.in(channel);

/** Waits until the bot has looked at every channel that was due. */
const settled = (world) =>
  expect
    .poll(async () => {
      const rows = await rowsOf(world.settings.DATABASE_URL, 'daily_channels');
      return rows.every((row) => row.due_at > world.now && row.due_at % DAY === 0);
    })
    .toBe(true);

async function after(world, ms) {
  world.now += ms;
  await settled(world);
  return postsIn(world).at(-1);
}

/** Today's post is up, in a channel of its own. */
async function startWithChannel() {
  const world = await startSeason();
  world.hall = newChannel();
  const answer = await world.manager.command('settings', { channel: world.hall });
  expectPrivate(answer, `Channel for the daily: <#${world.hall.id}>`);
  await settled(world);
  return world;
}

test('the post goes up by itself, is edited at most once a minute, and takes the place of the recap', async () => {
  const world = await startWithChannel();
  const { starter, other, moderator } = world;
  const [post] = postsIn(world);
  expect(post.content).toBe(
    '🐀 **Daily 2026-03-10** · Closes <t:1773187200:R>\nNobody has finished yet.',
  );
  await moderator.press(await moderator.open(post, 'Play the daily'), 'Quit', 'Yes, quit');
  await win(world, starter, 4, 20_000);
  await win(world, other, 4, 10_000);
  await after(world, MINUTE / 2);
  expect(post.content.split('\n').slice(1)).toEqual([
    '**#1** member2 · 4 moves · 0:10',
    '**#1** member1 · 4 moves · 0:20',
    '🏳️ 1 person gave up.',
  ]);
  await after(world, 5 * MINUTE);
  expect(world.requests('post-edit')).toHaveLength(1);

  const next = await after(world, DAY);
  expect(next.content).toMatch(
    /^🌅.*03-10\*\*\n👑 member2.*\n👑 member1.*\n3 people.*\n.*\n\n🐀.*03-11/,
  );
  expect(await recapsAfter(world, starter)).toEqual([]);
  await starter.forget();
  await after(world, MINUTE);
  expect(next.content).not.toContain('member1');
  expect(postsIn(world)).toEqual([post, next]);
});

test('setting a channel names each permission that is missing, and changes nothing', async () => {
  const { manager, ...world } = await startSeason();
  const set = (denies) =>
    manager.command('settings', { channel: newChannel({ denies }), look: 'emoji' });
  expectPrivate(await set(['send']), 'lacks Send Messages.');
  expectPrivate(await set(['view', 'send']), 'lacks View Channel and Send Messages.');
  manager.actor.userInstalled = true;
  expectPrivate(await set([]), 'only in a server that has added it');
  expectPrivate(await manager.command('settings'), /\*\*none\*\*\n.*no default/);
  expect(await rowsOf(world.settings.DATABASE_URL, 'daily_channels')).toEqual([]);
});

test('it posts once with two processes, a lost reply, a 429, or a death before the reply', async () => {
  const world = await startWithChannel();
  await world.addBot();
  world.trouble('post', { loseReply: true });
  await after(world, DAY);
  world.trouble('post', { respond: rateLimited(0.01) });
  await after(world, DAY);
  expect(postsIn(world)).toHaveLength(3);

  world.trouble('post', { loseReply: true }, Infinity);
  world.now += DAY;
  await expect.poll(() => postsIn(world)).toHaveLength(4);
  await world.stopBot();
  world.trouble();
  world.now += 60 * MINUTE;
  await world.startBot();
  await settled(world);
  expect(postsIn(world)).toHaveLength(4);
});

test('it catches up after Discord or the bot was down, and crowns each champion once', async () => {
  const world = await startWithChannel();
  await win(world, world.starter);
  world.trouble('post', refusal(500), 3);
  world.now += DAY;
  await expect.poll(() => world.log).toContain("did not take a daily's post");
  await win(world, world.other);
  expect((await after(world, 2 * MINUTE)).content).toMatch(/👑 member1.*03-11.*member2/s);

  await world.stopBot();
  world.now += 5 * DAY;
  await world.startBot();
  const monday = await after(world, 0);
  const crowned = /^🏆 \*\*Last week's champions\*\*: member1 and member2, with 100 points.\n\n🐀/;
  expect(monday.content).toMatch(crowned);
  await win(world, world.starter);
  await after(world, MINUTE);
  expect(monday.content).toMatch(crowned);
  expect((await after(world, DAY)).content).not.toContain('champion');
  expect(postsIn(world)).toHaveLength(4);
});

test('after a week with no player it is silent, until someone plays', async () => {
  const world = await startWithChannel();
  await win(world, world.starter);
  expect((await after(world, 7 * DAY)).content).toContain('03-17');
  await after(world, DAY);
  await after(world, 15 * DAY);
  expect(postsIn(world)).toHaveLength(2);
  await world.other.command('daily');
  expect((await after(world, MINUTE)).content).toMatch(
    /Last month's champion\*\*: member1.*04-02/s,
  );
});

test.each([
  [{ deleted: true }, 'That channel is gone'],
  [{ denies: ['send'] }, 'it needs View Channel and Send Messages'],
])('a channel that is %j falls back to the recap, and /settings says why', async (fault, why) => {
  const world = await startWithChannel();
  await win(world, world.starter);
  Object.assign(world.hall, fault);
  await after(world, DAY);
  expect((await recapsAfter(world, world.other))[0].content).toContain('👑 member1');
  expectPrivate(await world.manager.command('settings'), why);
  await win(world, world.other);
  await after(world, MINUTE);
  expect(world.requests('post')).toHaveLength(2);

  Object.assign(world.hall, { deleted: false, denies: [] });
  expect((await after(world, DAY)).content).toContain('👑 member2');
  expect((await world.manager.command('settings')).content).not.toContain(why);
});

test('the post can be deleted, stopped, moved, or given up for the plain recap', async () => {
  const world = await startWithChannel();
  const set = async (options) => {
    await world.manager.command('settings', options);
    await after(world, MINUTE);
  };
  await set({ channel: world.hall });
  expect(world.requests('post')).toHaveLength(1);
  world.discord.messages.delete(postsIn(world)[0]);
  await win(world, world.starter);
  await set({ recap: 'off' });
  await after(world, DAY);
  expect([postsIn(world), await recapsAfter(world, world.other)]).toEqual([[], []]);
  await set({ recap: 'on' });
  expect(postsIn(world)).toHaveLength(1);

  const annex = newChannel();
  await set({ channel: annex });
  await set({ recap: 'no-channel' });
  await after(world, DAY);
  expect(postsIn(world, annex)).toHaveLength(1);
  expect(await recapsAfter(world, world.other)).toHaveLength(1);
});

test('25 of the longest names fit a post and a table, in every language', async () => {
  const world = await startSeason();
  const crowd = Array.from({ length: 25 }, () => world.person({ nickname: '_'.repeat(32) }));
  // 1 June 2026 is a Monday, so its post has a week's and a month's champions.
  world.now = Date.parse('2026-05-31T09:00Z');
  await storeDailies(world, 2);
  for (const day of [1, 2]) {
    const boards = [];
    for (const person of crowd) boards.push(await person.command('daily'));
    world.now += 600 * MINUTE;
    for (const [index, person] of crowd.entries()) await person.type(boards[index], 'rrrr');
    if (day === 1) world.now += DAY - 600 * MINUTE;
  }
  world.hall = newChannel();
  for (const language of LANGUAGES) {
    const versions = world.requests('post').length + world.requests('post-edit').length;
    await world.manager.command('settings', { channel: world.hall, language });
    await expect.poll(() => world.versionsOf(postsIn(world)[0] ?? {})).toHaveLength(versions + 1);
    expect(postsIn(world)[0].content.match(/\\_…/g)).toHaveLength(3 + 3 + 8 + 10);
    expect((await crowd[0].command('leaderboard')).content.match(/\\_…/g)).toHaveLength(16);
  }
});
