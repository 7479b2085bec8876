import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import {
  bundled,
  buttonId,
  codeOf,
  find,
  GAP,
  gridOf,
  labelsOf,
  layoutOf,
  stepsOf,
  typed,
  wayOut,
} from '../support/boards.js';
import { bundledText } from '../support/mazes.js';
import { newChannel } from '../support/person.js';
import { DAY, expectPrivate, sees, startWorld, worldWithoutBot } from '../support/world.js';

test('a board shows the maze, the arrows as on a keyboard, and Quit below them', async () => {
  const { starter, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'MAZE.txt' });

  const rows = bundledText('maze').split('\n').slice(0, 10);
  expect(gridOf(board)).toEqual(
    rows.with(1, `*${rows[1].slice(1)}`).with(8, `${rows[8].slice(0, 19)}E`),
  );
  expect(board.content).toMatch(/maze\.txt.*0 steps.*Open: right$/s);
  expect(layoutOf(board)).toEqual([
    [GAP, '⬆️', GAP],
    ['⬅️', '⬇️', '➡️'],
    ['Type', 'Stride: step', 'Look'],
    [GAP, GAP, 'Quit'],
  ]);
  expect(board.isPrivate).toBe(false);
  expect(discord.gateway.logins).toMatchObject([{ intents: 0 }]);
});

test('a press moves one tile, edits the same message and costs one request', async () => {
  const { starter, other, exchanges } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  exchanges.length = 0;
  await other.press(board, 'right');

  expect(gridOf(board)[1]).toMatch(/^\.\* {3}\|/);
  expect(board.content).toContain(`\n-# Last move by <@${other.id}>`);
  expect(exchanges).toMatchObject([{ kind: 'callback', body: { type: 7 } }]);
});

test('a move into a wall or off the grid is illegal, and is named', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  for (const way of ['up', 'left']) {
    await starter.press(board, way);
    expect(board.content).toContain(`**That move is illegal -- try again** (${way})`);
    expect([stepsOf(board), find(board, '*')]).toEqual([0, [1, 0]]);
  }

  await starter.press(board, 'right');
  expect(board.content).not.toContain('illegal');
});

test("a puzzle's buttons do nothing to a plain maze", async () => {
  const { starter, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, 'right');
  const before = board.content;
  for (const action of ['undo', 'restart', 'hint']) {
    await discord.press(starter.actor, board, buttonId(board, 'up').replace('up', action)).answered;
    expect(board.content).toBe(before);
  }
});

test('a channel wins together, and the finished game never moves again', async () => {
  const { starter, other, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  const left = buttonId(board, 'left');
  for (const [index, way] of wayOut(bundled('maze')).entries())
    await (index % 2 ? starter : other).press(board, way);

  expect(board.content).toContain('Congratulations! You won!');
  expect(board.content).toContain(
    'You took 36 steps. The shortest route is 36 steps, and the rat takes 40.',
  );
  expect(board.content).toContain('Not one step wasted!');
  expect(labelsOf(board)).toEqual(['Play again', 'Watch the rat', 'Challenge']);
  const won = board.content;
  await discord.press(other.actor, board, left).answered;
  expect(board.content).toBe(won);
});

test('Quit loses and keeps the picture; its buttons open new boards', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  await starter.press(board, 'right', 'Quit');
  expect(board.content).toContain('Sorry, you lost');
  expect(find(board, '*')).toEqual([1, 1]);

  await sees(await other.open(board, 'Watch the rat'), 'reached the exit in 40 steps');
  const again = await other.open(board, 'Play again');
  expect([again.isPrivate, find(again, '*')]).toEqual([false, [1, 0]]);
  expect(board.content).toContain('Sorry, you lost');
});

test('a bare /maze starts a medium maze, and then posts it again', async () => {
  const { starter, other } = await startWorld();
  const first = await starter.command('maze');
  expect(codeOf(first)).toMatch(/^medium-[a-z]{6}$/);
  await starter.press(first, 'Stride: dash', 'right');
  const shown = first.content;
  const second = await other.command('maze');
  expect(second.content).toBe(shown);

  await other.press(second, 'left');
  expect(stepsOf(second)).toBe(2);
});

test('Play again on a generated maze makes a new one of that size', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'Small-CHEESE' });
  expect(codeOf(board)).toBe('small-cheese');
  await starter.press(board, 'Quit');
  expect(codeOf(await starter.open(board, 'Play again'))).toMatch(/^small-(?!cheese)/);
});

test('the board of a replaced game says so: at once if it can, else when pressed', async () => {
  const world = await startWorld();
  const { starter } = world;
  const older = await starter.command('maze', { name: 'maze' });
  await world.startBot();
  const newer = await starter.command('maze');
  await starter.command('maze', { name: 'island' });
  await sees(newer, 'replaced');
  expect(labelsOf(newer)).toEqual(['Keep playing']);

  await starter.press(older, 'right');
  expect([older.content, older.components]).toEqual([newer.content, newer.components]);
});

test.each([
  ['another channel', {}],
  ['a thread', { isThread: true }],
  ['a DM', { guildId: undefined }],
])('%s has a session of its own, as a user-installed app too', async (_, traits) => {
  const world = await startWorld();
  const here = await world.starter.command('maze', { name: 'maze' });
  const visitor = world.person({ channel: newChannel(traits), userInstalled: true });
  const there = await visitor.command('maze', { name: 'deitel' });
  await visitor.press(there, 'right');
  await world.starter.press(here, 'right', 'right');
  expect([stepsOf(here), stepsOf(there)]).toEqual([2, 1]);
});

test('a private game is apart from the session, one a person, and comes back anywhere', async () => {
  const { starter, other } = await startWorld();
  await starter.command('maze', { name: 'maze' });
  const own = await other.command('maze', { name: 'island', private: true });
  await other.press(own, 'right');

  const back = await other.in(newChannel()).command('maze', { private: true });
  expectPrivate(back, /island.*1 step/);
  expect((await other.command('maze')).content).toContain('maze.txt');
  expectPrivate(await starter.open(back, 'right'), "someone else's");

  await other.press(back, 'Quit');
  expectPrivate(await other.open(back, 'Play again'), 'island');
  expectPrivate(await other.open(back, 'Watch the rat'), 'island');
});

test('a board that Discord forces to be private leaves the session as it was', async () => {
  const { starter, moderator, channel } = await startWorld();
  await starter.command('maze', { name: 'maze' });
  channel.forcesPrivate = true;
  const forced = await starter.command('maze', { name: 'island' });
  await moderator.command('solve', { name: 'maze' });
  await starter.press(forced, 'right');
  expectPrivate(forced, '1 step');

  channel.forcesPrivate = false;
  const shared = await starter.command('maze');
  expect(shared.content).toContain('maze.txt');
  await starter.type(shared, typed(wayOut(bundled('maze'))));
  expect(shared.content).toContain('You won');
  expect(shared.content).not.toContain('helped');
});

test('an unknown name gets a private list of what there is', async () => {
  const { starter } = await startWorld();
  for (const name of ['nowhere', '../package.json', '/etc/passwd', '```@everyone', '__proto__']) {
    const answer = await starter.command('maze', { name });
    expectPrivate(answer, /no maze named .*`deitel`.*`no-exit`/);
    expect(answer.content).not.toContain('```');
  }
});

test('name autocompletes', async () => {
  const { starter, discord } = await startWorld();
  const offers = { DEI: ['deitel'], 'island.t': ['island'], 'Huge-Rat': ['huge-rat'], zzz: [] };
  for (const [name, values] of Object.entries(offers)) {
    const answer = await discord.autocomplete(starter.actor, 'solve', { name }, 'name').answered;
    expect(answer.data.choices.map(({ value }) => value)).toEqual(values);
  }
});

test("games don't time out", async () => {
  const world = await startWorld();
  const board = await world.starter.command('maze', { name: 'maze' });
  world.now += 400 * DAY;
  await world.startBot();
  await world.other.press(board, 'right');
  expect(stepsOf(board)).toBe(1);
});

test('after kill -9 and a restart, posted boards go on from where they were', async () => {
  const world = await worldWithoutBot();
  const bot = await world.spawn().ready();
  const board = await world.starter.command('maze', { name: 'maze' });
  await world.starter.press(board, 'right', 'right');
  await bot.kill();

  await world.startBot();
  await world.other.press(board, 'right');
  expect(gridOf(board)[1]).toMatch(/^\.\.\.\* \|/);
});

test('/help is private, and lists every registered command', async () => {
  const { starter, discord } = await startWorld();
  const help = await starter.command('help');
  expectPrivate(help, 'How to play');
  expect(discord.application.commands).toHaveLength(commands.length);
  for (const { name } of discord.application.commands) expect(help.content).toContain(name);
  await starter.press(help, 'Mazes');
  expect(help.content).toContain('`~` fog');
});
