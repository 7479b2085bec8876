import { expect, test } from 'vitest';
import { MOST_UNDOS } from '../../src/domain/drafts/draft.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { parseLevelCode } from '../../src/engine/journey/worlds.js';
import { parOf } from '../../src/engine/par.js';
import { PIECE_KINDS } from '../../src/engine/parts/index.js';
import { namedLevelAt } from '../../src/reading/journey/levels.js';
import { labelsOf, menusOf } from '../support/boards.js';
import {
  draftOn,
  makeFrom,
  newsOf,
  openForm,
  ROOM,
  tilesOf,
  verdictOf,
  write,
} from '../support/drafts.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

test('a puzzle of three parts is made with buttons alone, each press one save and one request', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await starter.command('make');
  expectPrivate(board, 'Par 8');
  expect(menusOf(board)[0].options.map(({ value }) => value)).toEqual(
    expect.arrayContaining(['wall', 'floor', 'start', 'exit', ...PIECE_KINDS]),
  );
  const revision = async () => (await rowsOf(world.settings.DATABASE_URL, 'drafts'))[0].revision;
  await starter.press(board, 'right');
  const before = [await revision(), world.exchanges.length];
  const height = board.content.split('\n').length;

  const script = [
    'Line down down up up up up',
    'Door Place',
    'Key left left left down down down down Place',
    'Cheese up up Place',
  ]
    .join(' ')
    .split(' ');
  const verdicts = [];
  for (const step of script) {
    if (['Door', 'Key', 'Cheese'].includes(step)) await starter.choose(board, step);
    else await starter.press(board, step);
    if (verdicts.at(-1) !== verdictOf(board)) verdicts.push(verdictOf(board));
    expect(board.content.split('\n')).toHaveLength(height);
  }
  expect(verdicts).toEqual([
    'Par 8',
    'Exit walled off: no way out',
    'A door has no key',
    'Par 16',
    "Par 16 · Cheese doesn't matter",
  ]);
  expect([await revision(), world.exchanges.length]).toEqual(
    before.map((count) => count + script.length),
  );
  expect(board.content).toContain('🎯 is on 🧀 Cheese · row 4, column 2');
  expect(await draftOn(starter, board)).toEqual([
    '#######',
    '#S..D.#',
    '#...#.#',
    '#o..#.#',
    '#...#.#',
    '#k..#E#',
    '#######',
  ]);
});

test('a start, a lone exit and the key move; a limit and the edge are said', async () => {
  const { starter } = await startWorld();
  const board = await makeFrom(starter, 'SkE..CCC.', { look: 'text' });
  const put = async (brush, ...presses) => {
    await starter.choose(board, brush);
    await starter.press(board, ...presses, 'Place');
  };
  await put('Start');
  await put('Exit', 'left');
  await put('Key', 'left');
  await put('Cat', 'left');
  expect(tilesOf(board)).toEqual(['.@kESCCC.']);
  expect(newsOf(board)).toContain('Cat: a puzzle has at most 3');
  await starter.press(board, 'up');
  expect(newsOf(board)).toContain('edge');
});

test('Undo and Redo go through every kind of change, and a double tap is one change', async () => {
  const { starter } = await startWorld();
  let board = await starter.command('make');
  const versions = [ROOM];
  for (const change of [
    () => starter.press(board, 'Place', 'Place'),
    () => write(starter, board, ['#######', '#S...E#', '#.....#', '#######']),
    () => starter.press(board, 'Harder').then(() => sees(board, 'Par was 4')),
    async () => (board = await starter.command('make', { size: 9 })),
    async () => (board = await starter.command('make', { name: 'cat-easy-1' })),
    () => starter.press(board, 'New', 'New'),
  ]) {
    await change();
    versions.push(await draftOn(starter, board));
  }
  expect(new Set(versions.map(String)).size).toBe(versions.length);
  for (const [face, expected] of [
    ['Undo', versions.toReversed()],
    ['Redo', versions],
  ]) {
    for (const version of expected) {
      expect(await draftOn(starter, board)).toEqual(version);
      await starter.press(board, face);
    }
    expect(newsOf(board)).toContain('nothing to');
  }
});

test('the history is bounded', async () => {
  const world = await startWorld();
  const board = await world.starter.command('make');
  await world.starter.choose(board, 'Start');
  await world.starter.press(board, 'Line', ...Array(51).fill(['left', 'right']).flat());
  const [{ undos }] = await rowsOf(world.settings.DATABASE_URL, 'drafts');
  expect(JSON.parse(undos)).toHaveLength(MOST_UNDOS);
});

test('a size keeps what was drawn, and its ends', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('make', { size: 11 });
  expect(verdictOf(board)).toBe('Par 16');
  await starter.press(board, 'up', 'up', 'up', 'Place');
  const smaller = await starter.command('make', { size: 7 });
  expect(await draftOn(starter, smaller)).toEqual(ROOM.with(2, '#....##'));
  const bigger = await draftOn(starter, await starter.command('make', { size: 8 }));
  expect(bigger.slice(2, 7)).toEqual(['#....#.#', '#......#', '#......#', '#....E.#', '#......#']);
});

const mazeOf = (name) => {
  const place = parseLevelCode(name);
  return place ? namedLevelAt(place).maze : generate(parseCode(name));
};

test.for(['ice-easy-brie', 'cheese-hard-1', 'journey-3-7'])(
  'a draft from %s has its par, and goes through its own form unchanged',
  async (name) => {
    const { starter } = await startWorld();
    const board = await starter.command('make', { name });
    await sees(board, `**Par ${parOf(mazeOf(name))}**`);
    const rows = await draftOn(starter, board);
    await write(starter, board, rows);
    await starter.press(board, 'Undo');
    expect(await draftOn(starter, board)).toEqual(ROOM);
  },
);

test('a name that gives no puzzle is refused', async () => {
  const { starter } = await startWorld();
  expectPrivate(await starter.command('make', { name: 'nothing' }), 'no puzzle named');
  expectPrivate(await starter.command('make', { name: 'huge-1' }), 'at most 28');
});

test('a slip is named, and its text is offered again, even after a restart', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await makeFrom(starter, ['S..', '.?E']);
  expect(newsOf(board)).toContain('`?` in row 2');
  await world.startBot();
  const { form, text } = await openForm(starter, board);
  expect(text).toBe('S..\n.?E');
  expect(form.answer.data.components[0].content).toContain('`?` in row 2');
  await write(starter, board, '');
  expect(await draftOn(starter, board)).toEqual(ROOM);
});

test.for(['emoji', 'text'])('a whole board in %s can be pasted back', async (look) => {
  const { starter } = await startWorld();
  const rows = ['#########', '#S1$xoC=#', '#kD212.E#', '#########'];
  const board = await makeFrom(starter, rows, { look });
  const copied = board.content;
  await starter.press(board, 'Undo');
  await write(starter, board, copied);
  expect(await draftOn(starter, board)).toEqual(rows);
});

test('a form that comes late is applied, and Undo brings back what was drawn meanwhile', async () => {
  const { starter, discord } = await startWorld();
  const board = await starter.command('make');
  const { form } = await openForm(starter, board);
  await starter.press(board, 'Place');
  await discord.submit(form, ['S.E']).answered;
  expect(verdictOf(board)).toBe('Par 2');
  await starter.press(board, 'Undo');
  expect(await draftOn(starter, board)).toEqual(ROOM.with(3, '#..#..#'));
});

test('an older board is retired; one that could not be is brought up to date, and changes nothing', async () => {
  const world = await startWorld();
  const { starter } = world;
  const oldest = await starter.command('make', { look: 'text' });
  world.now += 20 * MINUTE;
  const older = await starter.command('make');
  await starter.press(older, 'left');
  const newest = await starter.command('make');
  await expect.poll(() => labelsOf(older)).toEqual(['Edit here']);

  await starter.press(oldest, 'Place');
  expect(newsOf(oldest)).toContain('behind');
  expect(tilesOf(oldest)).toEqual(ROOM.with(3, '#.@...#'));
  expect(await draftOn(starter, oldest)).toEqual(ROOM);
  await expect.poll(() => labelsOf(newest)).toEqual(['Edit here']);
});

test('words say what the cursor is on, and Describe reads out the rows', async () => {
  const { starter } = await startWorld();
  const board = await makeFrom(starter, ['S.C', '##E'], { look: 'words' });
  await starter.press(board, 'right');
  expect(board.content).toContain('The cursor is at row 1, column 3.');
  expect(board.content).toContain('Under the cursor: Cat.');
  expect(board.content).toContain('Down: exit.');
  expectPrivate(await starter.open(board, 'Describe'), 'Row 1: Start 1, floor 2, Cat 3.');
});

test('a draft outlives a restart, lapses after 30 idle days, and goes with /forget', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const [mine, theirs] = [await makeFrom(starter, 'S.E'), await makeFrom(other, 'S..E')];
  const drafts = () => rowsOf(world.settings.DATABASE_URL, 'drafts');
  world.now += 29 * DAY;
  await world.startBot();
  await starter.press(mine, 'right');
  world.now += 2 * DAY;
  await world.startBot();
  await expect.poll(drafts).toHaveLength(1);
  expectPrivate(await other.open(theirs, 'Place'), 'lapsed');

  const again = await starter.command('make');
  expect(verdictOf(again)).toBe('Par 2');
  await starter.open(again, 'Play it');
  await starter.forget();
  expect([await drafts(), await rowsOf(world.settings.DATABASE_URL, 'games')]).toEqual([[], []]);
  expectPrivate(await starter.open(again, 'Undo'), 'erased');
});
