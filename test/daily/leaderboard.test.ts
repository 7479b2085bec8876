import { expect, test } from 'vitest';
import { parseLocation } from '../../src/storage/location.js';
import { openStorage } from '../../src/storage/storage.js';
import { newChannel } from '../support/person.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate } from '../support/world.js';
import { elsewhere, rowsIn, startSeason, table, win } from './season.js';

// The starter is member1, the other member2, the moderator member3 and the manager member4.

test('equal moves share a place, time orders their names, and nobody is listed from elsewhere', async () => {
  const world = await startSeason();
  const [slow, quick, perfect, ...rest] = Array.from({ length: 12 }, () => world.person());
  await win(world, slow, 5, 9000);
  await win(world, quick, 5, 8000);
  await win(world, perfect, 4, 3_700_000);
  await Promise.all(rest.map((person, index) => win(world, person, index < 8 ? 6 : 8)));
  const stranger = world.person({ channel: elsewhere() });
  await win(world, stranger);

  const content = await table(rest[8]);
  expect(rowsIn(content).slice(0, 4)).toEqual([
    `1 ${perfect.name} 4`,
    `2 ${quick.name} 5`,
    `2 ${slow.name} 5`,
    `4 ${rest[0].name} 6`,
  ]);
  expect(content).toMatch(/moves · 1:01:40\n.*moves · 0:08\n/);
  expect(content).toContain(`…and 2 more\n${rest[8].name} is #12, with 8 moves.`);
  expect(content).not.toContain(stranger.name);
  expect(await table(slow)).toContain(`${slow.name} is #2,`);

  const visitor = stranger.in(world.channel);
  expect(await table(visitor)).toMatch(/…and 2 more\n.*elsewhere/);
  await visitor.command('daily');
  expect(await table(perfect)).toContain(`**#1** ${stranger.name}`);
});

test('only someone who still has an attempt is told to go and win', async () => {
  const { starter } = await startSeason();
  const board = await starter.command('daily');
  expect(await table(starter)).toContain('and win it');
  await starter.press(board, 'Quit', 'Yes, quit');
  expect(await table(starter)).toContain("has had today's attempt");
  await starter.forget();
  expect(await table(starter)).toContain("has had today's attempt");
});

test("a day's points appear once it has closed, and a week counts the best five", async () => {
  const world = await startSeason();
  const { starter, other } = world;
  await win(world, starter, 6);
  await win(world, other, 44);
  for (const period of ['week', 'month', 'all']) {
    expect(await table(starter, period)).toMatch(
      /points appear <t:1773187200:R>.\nNobody here has/,
    );
  }
  world.now += DAY;
  await win(world, starter, 5);
  expect(rowsIn(await table(starter, 'week'))).toEqual(['1 member1 67', '2 member2 10']);
  for (const moves of [4, 4, 8, 4]) {
    world.now += DAY;
    await win(world, starter.in(elsewhere()), moves);
  }
  expect(rowsIn(await table(starter, 'week'))[0]).toBe('1 member1 397');

  world.now += DAY;
  expect(rowsIn(await table(starter, 'week'))).toEqual([]);
  const lastWeek = await table(other, 'last-week');
  expect(lastWeek).toMatch(
    /week of 2026-03-09.*best 5 days count.\n.*member2 is #2, with 10 points/s,
  );
  expect(rowsIn(lastWeek)[0]).toBe('1 member1 447');
  expect(rowsIn(await table(starter, 'month'))[0]).toBe('1 member1 497');
  expect(rowsIn(await table(starter.in(elsewhere()), 'all'))).toEqual(['1 member1 350']);

  // The bot is off for weeks, and then sweeps before it has crowned anyone.
  await world.stopBot();
  world.now = Date.parse('2026-04-30T12:00Z');
  const { expiry, database } = await openStorage(parseLocation(world.settings.DATABASE_URL));
  while (await expiry.deleteExpired(world.now));
  await database.close();
  await world.startBot();
  expect(await table(other, 'last-month')).toMatch(/month of 2026-03.*member1 · 497 points/s);
  expectPrivate(await starter.command('stats'), 'Crowns · Days: 6 · Weeks: 1 · Months: 1');
  expectPrivate(await other.command('stats'), 'Crowns · Days: 0 · Weeks: 0 · Months: 0');
});

test("a forgotten champion's crown goes to nobody else", async () => {
  const world = await startSeason();
  const { starter, other } = world;
  await win(world, starter);
  await win(world, other, 6);
  world.now += 6 * DAY;
  await starter.forget();
  expect(rowsIn(await table(other, 'last-week'))).toEqual(['2 member2 67']);
  expectPrivate(await other.command('stats'), 'Days: 0 · Weeks: 0');
});

test('a streak is current until a day is lost or missed, and a DM shows the week', async () => {
  const world = await startSeason();
  const { starter, other } = world;
  await Promise.all([win(world, starter), win(world, other)]);
  world.now += DAY;
  const streaks = async () => (await table(starter)).match(/\w+ · \d+ days?/g);
  await win(world, other.in(elsewhere()));
  expect(await streaks()).toEqual(['member2 · 2 days', 'member1 · 1 day']);
  await starter.press(await starter.command('daily'), 'Quit', 'Yes, quit');
  expect(await streaks()).toEqual(['member2 · 2 days']);
  world.now += 2 * DAY;
  expect(await streaks()).toBeNull();

  const week = await table(starter.in(newChannel({ guildId: undefined })));
  expect(week.match(/^2026/gm)).toHaveLength(7);
  expect(week).toMatch(/03-11 · gave up after 0 moves\n2026-03-10 · won in 4 moves/);
});

test("a strike keeps a member off one server's tables for the day, and /forget does not lift it", async () => {
  const world = await startSeason();
  const { starter, other, manager } = world;
  await win(world, starter, 6);
  world.now += DAY;
  await win(world, starter);
  for (const { id } of [starter, other]) {
    expectPrivate(await manager.command('settings', { strike: id }), `<@${id}> is off`);
  }
  expectPrivate(await other.forget(), "keeps you off a server's tables");
  expectPrivate(await other.command('daily'), /Won't count here · Closes/);
  expectPrivate(await win(world, other), "won't count in this server");
  expectPrivate(await manager.command('settings', { restore: other.id }), 'was not removed');

  expect(await table(starter)).toMatch(/Nobody here has won it yet.\nmember1 was taken off[^\n]*$/);
  expect((await starter.in(elsewhere()).command('daily')).content).not.toContain('count');
  expect(await table(starter.in(elsewhere()))).toContain('is #1');
  world.now += DAY;
  expect(rowsIn(await table(starter, 'all'))).toEqual(['1 member1 67']);
  expect(await table(manager)).toContain('member1 · 2 days');
  await world.startBot();
  await expect.poll(() => rowsOf(world.settings.DATABASE_URL, 'exclusions')).toEqual([]);
});

test('a removed member is off every table until restored, even after /forget', async () => {
  const world = await startSeason();
  const { starter, other, manager } = world;
  for (const daysOn of [0, 5, 1]) {
    world.now += daysOn * DAY;
    await win(world, starter);
    await win(world, other, 6);
  }
  const tables = () =>
    Promise.all(
      ['today', 'yesterday', 'last-week', 'month', 'all'].map((period) => table(manager, period)),
    );
  const before = await tables();
  expectPrivate(await manager.command('settings', { remove: starter.id }), 'off all of');
  for (const content of await tables()) {
    expect(content).toContain('**#1** member2');
    expect(content).not.toMatch(/member1|more/);
  }
  expect(await table(starter, 'all')).toContain("member1 was taken off this server's tables.");
  expectPrivate(await manager.command('settings', { restore: starter.id }), 'is back');
  expect(await tables()).toEqual(before);

  await manager.command('settings', { remove: starter.id });
  await starter.forget();
  expect(JSON.stringify(await rowsOf(world.settings.DATABASE_URL, 'exclusions'))).not.toContain(
    starter.id,
  );
  world.now += 40 * DAY;
  await world.startBot();
  expectPrivate(await win(world, starter), "won't count in this server");
  expect(await table(manager)).not.toContain('member1');
});

test("tables give each server's own name for a person, as last seen, until /forget", async () => {
  const world = await startSeason();
  const named = (nickname, channel = world.channel) =>
    world.person({ user: world.starter.actor.user, nickname, channel });
  await win(world, named('**@everyone**'));
  await named('Far', elsewhere()).command('daily');
  expect(await table(world.other)).toContain(String.raw`**#1** \*\*\@everyone\*\* · 4 moves`);
  await named('Ada').command('help');
  expect(rowsIn(await table(world.other))).toEqual(['1 Ada 4']);
  await named('\u3164').command('help');
  expect(rowsIn(await table(world.other))).toEqual([`1 <@${world.starter.id}> 4`]);

  const names = () => rowsOf(world.settings.DATABASE_URL, 'names');
  expect((await names()).map(({ name }) => name).sort()).toEqual(['Far', '\u3164']);
  await named('Bea').forget();
  await named('Cy').command('leaderboard');
  expect(await names()).toEqual([]);
});
