import { expect, test } from 'vitest';
import { buttonId, gridOf, labelsOf, stepsOf } from '../support/boards.js';
import { todaysWayOut, winDaily } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { DAY, expectPrivate, startWorld } from '../support/world.js';

const elsewhere = () => newChannel({ guildId: '200000000000000000' });

test('the daily is private, fogged, the same for everyone, and has no way to cheat', async () => {
  const { starter, other, discord } = await startWorld();
  const board = await starter.command('daily');
  expectPrivate(board, /Daily 2026-03-10.*~/s);
  expect([gridOf(board)[0].length, gridOf(board).length]).toEqual([27, 25]);
  expect(labelsOf(board).slice(4)).toEqual(['Stride: dash', 'Yesterday', 'Quit']);
  expect((await other.in(elsewhere()).command('daily')).content).toBe(board.content);

  expectPrivate(await starter.useApp('Play this maze', board), 'fog');
  expectPrivate(await starter.command('solve', { private: true }), 'deitel');
  const forged = discord.press(starter.actor, board, buttonId(board, 'up').replace('up', 'type'));
  expect((await forged.answered).type).toBe(7);
});

test('each day, and each database, has a maze of its own', async () => {
  const [one, two] = [await startWorld(), await startWorld()];
  await Promise.all([one, two].map((world) => world.starter.command('daily')));
  const ways = [
    await todaysWayOut(one),
    await todaysWayOut(two),
    await todaysWayOut(one, one.now + DAY),
  ];
  expect(new Set(ways.map(String)).size).toBe(3);
});

test('the one attempt comes back anywhere, after a restart too, apart from a private game', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await starter.command('daily');
  await starter.press(board, 'right');
  expectPrivate(await starter.command('maze', { private: true }), /medium-.*0 steps/);
  await world.startBot();
  expect((await starter.in(newChannel({ guildId: undefined })).command('daily')).content).toBe(
    board.content,
  );
});

test('Quit asks first; the fog stays, and there is no second attempt', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('daily');
  await starter.press(board, 'Quit');
  expect(board.content).not.toContain('Sorry');
  await starter.press(board, 'Keep playing', 'right', 'Quit', 'Yes, quit');
  expect(board.content).toMatch(/~.*Sorry, you lost/s);
  expect(labelsOf(board)).toEqual(['Share', 'Yesterday']);
  expect((await starter.command('daily')).content).toBe(board.content);
  expectPrivate(await starter.useApp('Play this maze', board), 'fog');
});

test('a win is set against the shortest route and the rat, and its card spoils neither', async () => {
  const world = await startWorld();
  const board = await winDaily(world, world.starter, 1);
  const shortest = (await todaysWayOut(world)).length;
  expect(board.content).toMatch(
    `You took ${shortest + 2} steps. The shortest route is ${shortest} steps, and the rat takes`,
  );

  const card = await world.starter.open(board, 'Share');
  expect([card.isPrivate, card.content.split('\n')]).toEqual([
    false,
    [
      '🐀 **Maze Rat daily 2026-03-10**',
      `<@${world.starter.id}> won in ${shortest + 2} steps, and beat the rat.`,
      '🔥 Streak: 1 day',
    ],
  ]);
  expectPrivate(await world.other.open(card, 'Play the daily'), /Daily.*0 steps/);
});

test('a streak is consecutive days won', async () => {
  const world = await startWorld();
  const streaks = [];
  for (const daysOn of [0, 1, 2]) {
    world.now += daysOn * DAY;
    streaks.push(/Streak: (\d+)/.exec((await winDaily(world, world.starter)).content)[1]);
  }
  expect(streaks).toEqual(['1', '2', '1']);
});

test('a game finished after midnight is not ranked', async () => {
  const world = await startWorld();
  const board = await world.starter.command('daily');
  const way = await todaysWayOut(world);
  await world.starter.press(board, 'Stride: dash', ...way.slice(0, -1));
  world.now += DAY / 2;
  await world.starter.press(board, 'Stride: step', 'Stride: dash');
  expect(board.content).toContain('Its day is over');
  await world.starter.press(board, way.at(-1));
  expect(board.content).toMatch(/You won.*not ranked/s);
  expect((await world.starter.command('leaderboard')).content).not.toContain(world.starter.id);
  expect((await winDaily(world, world.starter)).content).toContain('Streak: 1 day');
});

test("Yesterday shows the last day's maze unfogged, with the trail and a shortest route", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  await starter.press(await starter.command('daily'), 'Stride: dash', 'right');
  const shortest = (await todaysWayOut(world)).length;
  world.now += DAY;

  const review = await starter.open(await starter.command('daily'), 'Yesterday');
  expectPrivate(review, /Daily 2026-03-10.*You walked 1 step/s);
  const glyphs = gridOf(review).join('');
  expect([glyphs.match(/o/g).length, glyphs.match(/\*/g).length, glyphs.includes('~')]).toEqual([
    2,
    shortest - 2,
    false,
  ]);
  const unplayed = await other.open(await other.command('daily'), 'Yesterday');
  expect(gridOf(unplayed).join('')).toBe(glyphs.replaceAll('o', '*'));
});

test("/leaderboard ranks a server's ten best, shares places, and lists nobody from elsewhere", async () => {
  const world = await startWorld();
  const people = Array.from({ length: 11 }, () => world.person());
  const detours = [0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const boards = await Promise.all(
    people.map((person, index) => winDaily(world, person, detours[index])),
  );
  const stranger = world.person({ channel: elsewhere() });
  const strangersBoard = await winDaily(world, stranger);

  const { content } = await people[10].command('leaderboard');
  expect(content.match(/(?<=\*\*#)\d+/g).map(Number)).toEqual([1, 2, 2, 4, 5, 6, 7, 8, 9, 10]);
  expect(content).toContain(`**#1** <@${people[0].id}> · ${stepsOf(boards[0])} steps`);
  expect(content).toContain('Your place: #11');
  expect(content).not.toContain(stranger.id);

  await stranger.in(world.channel).open(strangersBoard, 'Share');
  expect((await people[0].command('leaderboard')).content).toContain(`**#1** <@${stranger.id}>`);
});

test('a streak is current until a day is lost or missed, and a DM shows the week', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  await Promise.all([winDaily(world, starter), winDaily(world, other)]);
  world.now += DAY;
  const streaks = async () =>
    (await starter.command('leaderboard')).content.match(/<@\d+> · \d+ days?/g);
  await winDaily(world, other.in(elsewhere()));
  expect(await streaks()).toEqual([`<@${other.id}> · 2 days`, `<@${starter.id}> · 1 day`]);
  await starter.press(await starter.command('daily'), 'Quit', 'Yes, quit');
  expect(await streaks()).toEqual([`<@${other.id}> · 2 days`]);
  world.now += 2 * DAY;
  expect(await streaks()).toBeNull();

  const week = await starter.in(newChannel({ guildId: undefined })).command('leaderboard');
  expect(week.content.match(/^2026/gm)).toHaveLength(7);
  expect(week.content).toMatch(/03-11 · gave up after 0 steps\n2026-03-10 · won in \d+ steps/);
});
