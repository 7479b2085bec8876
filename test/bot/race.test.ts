import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { TABLES } from '../../src/storage/table-list.js';
import { buttonId, codeOf, gridOf, labelsOf, linkTo, lookOf, stepsOf } from '../support/boards.js';
import { LANE, openRace, pressAsItWas, start, WIN, watchPace } from '../support/races.js';
import { query, rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const entrantsOf = ({ content }) =>
  content.split('\n').filter((line) => /member|The rat/.test(line));

test('a race runs from its lobby to a podium, and a rematch carries the tally', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const [lobby, first] = await openRace(world);
  expect([lobby.isPrivate, labelsOf(lobby)]).toEqual([false, ['Join', 'Leave', 'Start', 'Cancel']]);
  const shortestGap = watchPace(world, lobby);
  const second = await other.open(lobby, 'Join');
  for (const board of [first, second]) expectPrivate(board, /^[^#]*will appear here[^#]*$/);
  await other.press(second, 'Show maze');
  expect(second.content).not.toContain('```');
  await sees(lobby, other.name);
  expectPrivate(await other.open(lobby, 'Start'), "someone else's race");
  expectPrivate(await starter.command('race', { size: 'small' }), 'has a race already');

  const cancel = buttonId(lobby, 'Cancel');
  await starter.press(lobby, 'Start');
  await pressAsItWas(world, starter, lobby, cancel);
  await sees(lobby, 'Get ready: **3**');
  world.now += 2999;
  await other.press(second, 'Show maze');
  expect(second.content).not.toContain('```');
  world.now += 1;
  for (const board of [first, second]) await sees(board, '*   E');
  expect(labelsOf(first)).not.toContain('Type');

  await moderator.command('maze', { look: 'emoji', private: true });
  const late = await moderator.open(lobby, 'Join');
  expect(lookOf(late)).toBe('emoji');
  world.now += 5000;
  await moderator.press(late, 'right', 'right');
  await other.press(second, ...WIN);
  expect(second.content).toContain('Your time is 0:05.0');
  await sees(lobby, '0:05.0');
  expect(entrantsOf(lobby)).toEqual([
    `**#1** ▰▰▰▰▰▰▰▰▰▰ ${other.name} · 0:05.0`,
    `**#2** ▰▰▰▰▰▱▱▱▱▱ ${moderator.name}`,
    '**#3** ▰▰▰▱▱▱▱▱▱▱ 🐀 The rat',
    `**#4** ▱▱▱▱▱▱▱▱▱▱ ${starter.name}`,
  ]);

  world.now += MINUTE - 1;
  await moderator.press(late, 'right', 'right');
  world.now += 1;
  await starter.press(first, 'right');
  expect([stepsOf(first), labelsOf(first)]).toEqual([0, ['Refresh']]);
  expect(first.content).toContain('The race is over');
  await expect.poll(() => lobby.attachments.map(({ filename }) => filename)).toEqual(['race.gif']);
  expect(lobby.content).toMatch(
    new RegExp(
      `🥇.*${other.name} · 0:05.0 · 4 steps\n🥈 🐀 The rat · 0:16.0\n🥉.*${moderator.name} · 1:04.9.*\n.*did not finish`,
    ),
  );

  expect(shortestGap()).toBeGreaterThan(990);

  const rematch = await other.open(lobby, 'Rematch');
  expect(rematch.content).toMatch(new RegExp(`Wins: ${other.name} 1$`));
  expect(rematch.isPrivate).toBe(false);
});

test('a fresh maze is kept secret, and fog stays, until the race is over', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [lobby, first] = await openRace(world, { fog: true, rat: 'keen' });
  const second = await other.open(lobby, 'Join');
  await start(world, lobby, first, second);
  await starter.press(first, 'right', 'Quit', 'Yes, quit');
  expect([gridOf(first).join(''), labelsOf(first)]).toEqual([
    expect.stringContaining('~'),
    ['Refresh'],
  ]);
  for (const message of [lobby, first]) {
    expectPrivate(await starter.useApp('Play this maze', message), 'give it away');
  }
  expect((await starter.command('solve', { speed: 'paused' })).content).toContain('deitel');
  await sees(lobby, /steps? · quit/);
  for (const message of [lobby, first, second]) {
    expect(
      world.versionsOf(message).filter((each) => codeOf(each) || /▱|\*\*#\d/.test(each.content)),
    ).toEqual([]);
  }

  await other.press(second, 'Quit', 'Yes, quit');
  await sees(lobby, /medium-\w{10}.*The race is over/s);
  await sees(first, codeOf(lobby));
  expect(gridOf(first).join('')).not.toContain('~');
  expect(codeOf(await starter.useApp('Play this maze', first))).toBe(codeOf(lobby));
  expect((await starter.open(lobby, 'Rematch')).content).toContain('A medium maze in fog');
});

test('on a puzzle the rat thinks first, there is no Hint, and the others get three minutes', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const line = bestLine(generate(parseCode('ice-easy-brie')));
  const [lobby, first] = await openRace(world, { name: 'ice-easy-brie', rat: 'keen' });
  const second = await other.open(lobby, 'Join');
  await start(world, lobby, first, second);
  expect(labelsOf(first).slice(4)).toEqual(['Undo', 'Restart', 'Look', 'Quit']);
  await starter.press(first, ...line);
  world.now += 3 * MINUTE - 1;
  await other.press(second, line[0]);
  expect(second.content).toContain('1 move');
  world.now += 1;
  await sees(second, 'The race is over');
  await sees(lobby, `The rat · 0:${(30 + 1.5 * line.length).toFixed(1)}`);
});

test('a race outlives a restart, and a deleted board', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [lobby, first] = await openRace(world, { file: starter.upload(LANE), rat: 'none' });
  const second = await other.open(lobby, 'Join');
  await starter.press(lobby, 'Start');
  await sees(lobby, 'Get ready');
  await world.startBot();
  world.now += 10_000;
  await starter.press(first, 'Show maze', ...WIN);
  expect(lobby.content).toContain('Get ready');
  const again = await other.open(lobby, 'My board');
  await sees(lobby, `${starter.name} · 0:07.0`);
  expect([again.id === second.id, stepsOf(again)]).toEqual([false, 0]);

  world.discord.messages.delete(lobby);
  const standings = await other.command('race');
  expect(standings.content).toContain('0:07.0');
  await world.startBot();
  world.now += 20 * MINUTE;
  expectPrivate(await other.open(standings, 'My board'), 'The race is over');
  await sees(standings, /🥇.*0:07.0/);
  expect(standings.content).not.toContain('rat');
});

test.each([
  ['is forced to be private', { forcesPrivate: true }],
  ['is in a DM', { guildId: undefined }],
])('a lobby that %s says so, and has a rat to race', async (_, traits) => {
  const world = await startWorld();
  Object.assign(world.channel, traits);
  const [lobby, board] = await openRace(world, { file: world.starter.upload(LANE), rat: 'none' });
  await sees(lobby, /The rat.*nobody else can join/s);
  await start(world, lobby, board);
  await world.starter.press(board, ...WIN);
  await sees(lobby, /🥇.*\n🐀 The rat · did not finish, on course for 0:16.0/);
});

test('an older copy of the standings or of a board takes over when it is pressed', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [older, olderBoard] = await openRace(world);
  const spare = await starter.open(older, 'Join');
  await sees(olderBoard, 'newer private message');
  await starter.press(olderBoard, 'Play here');
  await sees(spare, 'newer private message');
  await start(world, older, olderBoard);
  await world.startBot();
  const newer = await other.command('race');
  const newerBoard = await starter.open(newer, 'My board');
  await starter.press(newerBoard, 'right');
  await starter.press(olderBoard, 'right');
  expect(stepsOf(olderBoard)).toBe(1);
  await sees(newerBoard, 'newer private message');

  await other.open(older, 'Join');
  await sees(newer, linkTo(older));
  await sees(older, other.name);
});

test('a win that came in time reaches the podium, though it is saved after the end', async () => {
  const world = await startWorld();
  const [lobby, board] = await openRace(world);
  await start(world, lobby, board);
  await world.starter.press(board, ...WIN.slice(1));
  const lastStep = buttonId(board, 'right');
  world.now += 10 * MINUTE;
  await sees(lobby, 'did not finish');
  world.now -= 1;
  await pressAsItWas(world, world.starter, board, lastStep);
  world.now += 1;
  await sees(lobby, /🥈.*9:59.9/);
  await expect.poll(() => lobby.attachments[0]?.description).toContain('Finished: 1 of 1');
});

test('two copies of the bot give each racer one board, and count each press once', async () => {
  const world = await startWorld();
  const { other, discord, channel } = world;
  discord.gateway.servesEveryCopy = true;
  await world.addBot();
  const [lobby, first] = await openRace(world);
  const second = await other.open(lobby, 'Join');
  await start(world, lobby, first, second);
  await sees(second, '```');
  await other.press(second, 'right');
  await world.stopBot();
  expect([stepsOf(second), discord.messages.in(channel)]).toEqual([1, [lobby, first, second]]);
});

test("a racer's every press is kept for the GIF", async () => {
  const world = await startWorld();
  const [lobby, board] = await openRace(world);
  await start(world, lobby, board);
  await world.stopBot();
  const { DATABASE_URL } = world.settings;
  const history = '1:r 1:l '.repeat(900);
  await query(DATABASE_URL, (sql) => sql.updateTable('games').set({ history }).execute());
  await world.startBot();
  await world.starter.press(board, 'right');
  expect((await rowsOf(DATABASE_URL, 'games'))[0].history).toBe(`${history}0:r `);
});

test('/forget and the 30 days cover races', async () => {
  const world = await startWorld();
  const { starter, other, moderator, settings } = world;
  const [lobby, first] = await openRace(world);
  const second = await other.open(lobby, 'Join');
  const third = await moderator.open(lobby, 'Join');
  await start(world, lobby, first, second, third);
  await starter.press(first, ...WIN);
  await starter.forget();
  for (const { name: table } of TABLES) {
    const rows = JSON.stringify(await rowsOf(settings.DATABASE_URL, table));
    expect(rows).not.toMatch(new RegExp(`${starter.id}|mine.txt`));
  }
  await other.press(second, ...WIN);
  // Nobody waits for a racer who has gone.
  await moderator.forget();
  await sees(lobby, /The race is over.\n🥇 \*Someone\*.*\n🥈 member/);

  world.now += 31 * DAY;
  await world.startBot();
  for (const table of ['races', 'games', 'mazes']) {
    await expect.poll(() => rowsOf(settings.DATABASE_URL, table)).toEqual([]);
  }
});

test('25 racers press three times a second over a jittery network, and nothing is lost', async () => {
  const world = await startWorld();
  const { discord, starter } = world;
  discord.rateLimiter.limit = { requests: 5, windowMs: 2000 };
  const [lobby, own] = await openRace(world, {
    file: starter.upload(`${'#'.repeat(10)}\nS        E\n${'#'.repeat(10)}`),
  });
  const people = [starter, ...Array.from({ length: 24 }, () => world.person())];
  const boards = [
    own,
    ...(await Promise.all(people.slice(1).map((each) => each.open(lobby, 'Join')))),
  ];
  expectPrivate(await world.other.open(lobby, 'Join'), 'full');
  await starter.press(lobby, 'Start');
  world.now += 3000;
  for (const board of boards) await sees(board, '```');
  const shortestGap = watchPace(world, lobby);

  const below = seededRandom('race');
  discord.network.trouble = () => ({ delayInMs: below(151), delayOutMs: below(151) });
  const arrivals = people.map((person, seat) => ({ person, board: boards[seat] })).reverse();
  const presses = [];
  for (let round = 0; round < 9; round++) {
    for (const { person, board } of arrivals) presses.push(person.tap(board, 'right').answered);
    await sleep(333);
  }
  expect(await Promise.all(presses)).not.toContain(null);
  await sees(lobby, 'The race is over');
  await expect.poll(() => boards.map(stepsOf)).toEqual(Array(25).fill(9));
  const podium = [...lobby.content.split('🏆')[0].matchAll(/member\d+/g)].flat();
  expect(podium).toEqual(arrivals.map(({ person }) => person.name));
  expect(lobby.content).toContain('#25');
  expect(shortestGap()).toBeGreaterThan(990);
  expect(world.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});
