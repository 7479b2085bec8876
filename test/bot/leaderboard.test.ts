import { expect, test } from 'vitest';
import { parOf } from '../../src/engine/par.js';
import { mazeOfDay, winDaily } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { DAY, expectPrivate, startWorld } from '../support/world.js';

const elsewhere = () => newChannel({ guildId: '200000000000000000' });
const table = async (person, period = 'today') =>
  (await person.command('leaderboard', { period })).content;
const rowsIn = (content) =>
  Array.from(content.matchAll(/\*\*#(\d+)\*\* <@(\d+)> · (\d+)/g), ([, place, id, score]) => [
    Number(place),
    id,
    Number(score),
  ]);

test('today ranks by moves and then time, names the caller, and lists nobody from elsewhere', async () => {
  const world = await startWorld();
  const [slow, quick, perfect, ...rest] = Array.from({ length: 12 }, () => world.person());
  await winDaily(world, slow, 1, 9000);
  await winDaily(world, quick, 1, 8000);
  await winDaily(world, perfect, 0, 3_700_000);
  await Promise.all(rest.map((person, index) => winDaily(world, person, index < 8 ? 2 : 3)));
  const stranger = world.person({ channel: elsewhere() });
  await winDaily(world, stranger);
  const par = parOf(await mazeOfDay(world));

  const content = await table(rest[8]);
  expect(rowsIn(content).slice(0, 3)).toEqual([
    [1, perfect.id, par],
    [2, quick.id, par + 1],
    [3, slow.id, par + 1],
  ]);
  expect(rowsIn(content).map(([place]) => place)).toEqual([1, 2, 3, 4, 4, 4, 4, 4, 4, 4]);
  expect(content).toMatch(/moves · 1:01:40\n.*moves · 0:08\n/);
  expect(content).toContain(`…and 2 more\n<@${rest[8].id}> is #12, with ${par + 3} moves.`);
  expect(content).not.toContain(stranger.id);
  expect(await table(slow)).toContain(`…and 2 more\n<@${slow.id}> is #3,`);
  expect(await table(rest[7])).toContain(`<@${rest[7].id}> is #4,`);

  const visitor = stranger.in(world.channel);
  expect(await table(visitor)).toMatch(/…and 2 more\n.*elsewhere/);
  await visitor.command('daily');
  expect(await table(perfect)).toContain(`**#1** <@${stranger.id}>`);
});

test('only someone who still has an attempt is told to go and win', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('daily');
  expect(await table(starter)).toContain('and win it');
  await starter.press(board, 'Quit', 'Yes, quit');
  expect(await table(starter)).toContain("has had today's attempt");
  await starter.press(await starter.command('forget'), 'Erase my data');
  expect(await table(starter)).toContain("has had today's attempt");
});

test('points add up over a week and all time, equal for equal moves however slow', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const pointsToday = async () => 150 - parOf(await mazeOfDay(world));
  await winDaily(world, starter, 0, 5000);
  await winDaily(world, other, 0, 1000);
  await winDaily(world, moderator, 2);
  const tuesday = await pointsToday();
  const first = await table(moderator, 'week');
  expect(first).toMatch(/week of 2026-03-09.*\n-# A win scores 150 points less its moves/);
  expect(rowsIn(first)).toEqual([
    [1, starter.id, tuesday],
    [1, other.id, tuesday],
    [3, moderator.id, tuesday - 2],
  ]);
  expect(first).toContain(`<@${moderator.id}> is #3, with ${tuesday - 2} points.`);
  expect(await table(other, 'week')).toContain(`<@${other.id}> is #1,`);

  world.now += 4 * DAY;
  await winDaily(world, other.in(elsewhere()));
  const saturday = await pointsToday();
  await other.command('daily');
  expect(rowsIn(await table(other, 'week'))[0]).toEqual([1, other.id, tuesday + saturday]);
  expect(rowsIn(await table(other.in(elsewhere()), 'all'))).toEqual([[1, other.id, saturday]]);

  world.now += DAY;
  expect(rowsIn(await table(starter, 'yesterday'))).toEqual([[1, other.id, 150 - saturday]]);
  expect(rowsIn(await table(starter, 'week'))).toHaveLength(3);
  world.now += 2 * DAY;
  await winDaily(world, starter);
  const next = await pointsToday();
  expect(rowsIn(await table(other, 'week'))).toEqual([[1, starter.id, next]]);
  expect(rowsIn(await table(other, 'all'))).toContainEqual([
    expect.anything(),
    starter.id,
    tuesday + next,
  ]);
});

test('a streak is current until a day is lost or missed, and a DM shows the week', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  world.now += 4 * DAY;
  await Promise.all([winDaily(world, starter), winDaily(world, other)]);
  world.now += DAY;
  const streaks = async () => (await table(starter)).match(/<@\d+> · \d+ days?/g);
  await winDaily(world, other.in(elsewhere()));
  expect(await streaks()).toEqual([`<@${other.id}> · 2 days`, `<@${starter.id}> · 1 day`]);
  await starter.press(await starter.command('daily'), 'Quit', 'Yes, quit');
  expect(await streaks()).toEqual([`<@${other.id}> · 2 days`]);
  world.now += 2 * DAY;
  expect(await streaks()).toBeNull();

  const week = await table(starter.in(newChannel({ guildId: undefined })));
  expect(week.match(/^2026/gm)).toHaveLength(7);
  expect(week).toMatch(/03-15 · gave up after 0 moves\n2026-03-14 · won in \d+ moves/);
});

test("a strike takes a member off one server's tables for that day, before or after they play", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const manager = world.person({ managesServer: true });
  await winDaily(world, starter);
  const [[, , tuesday]] = rowsIn(await table(starter, 'all'));
  world.now += 7 * DAY;
  await winDaily(world, starter);
  for (const { id } of [starter, other]) {
    expectPrivate(await manager.command('settings', { strike: id }), `<@${id}> is off`);
  }
  await winDaily(world, other);
  await starter.command('daily');

  expect(await table(starter)).toMatch(/Nobody here has won it yet.\n<@\d+> was taken off[^\n]*$/);
  expect(rowsIn(await table(starter, 'week'))).toEqual([]);
  expect(rowsIn(await table(starter, 'all'))).toEqual([[1, starter.id, tuesday]]);
  await starter.in(elsewhere()).command('daily');
  expect(await table(starter.in(elsewhere()))).toContain('is #1');
  world.now += DAY;
  expect(await table(manager)).toContain(`<@${starter.id}> · 1 day`);
});
