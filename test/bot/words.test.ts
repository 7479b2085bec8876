import { expect, test } from 'vitest';
import { puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { bestLine } from '../../src/engine/search.js';
import { buttonId, labelsOf } from '../support/boards.js';
import { storeDailies } from '../support/daily.js';
import { countDown } from '../support/races.js';
import { DAY, startWorld } from '../support/world.js';

const MIX = '#######\n#S=$.x#\n#1#.#.#\n##E.1##\n#######';
const GLYPHS = { you: 'S', exit: 'E', floor: ' ', fog: '~', Cat: 'C', Crate: '$', Cheese: 'o' };
const MORE_GLYPHS = { Key: 'k', Door: 'D', Trap: 'x', 'Hole 1': '1', 'Hole 2': '2', Ice: '=' };

/** The maze as someone would picture it who has only heard `Describe`. */
async function heard(person, board) {
  const pages = [await person.open(board, 'Describe')];
  while (labelsOf(pages.at(-1)).length > 0)
    pages.push(await person.open(pages.at(-1), 'More rows'));
  const text = pages.map(({ content }) => content).join('\n');
  const width = Number(/Columns 1 to (\d+)/.exec(text)[1]);
  return Array.from(text.matchAll(/^Row \d+: (.*)\.$/gm), ([, tiles]) => {
    const row = Array(width).fill('#');
    for (const [, name, from, to = from] of tiles.matchAll(
      /(\w.*?) (\d+)(?: to (\d+))?(?:, |$)/g,
    )) {
      row.fill({ ...GLYPHS, ...MORE_GLYPHS }[name], from - 1, Number(to));
    }
    return row.join('');
  });
}

test('it says what a move did, where everything is, and how far each way is open', async () => {
  const { starter } = await startWorld();
  const file = starter.upload(MIX);
  const board = await starter.command('puzzle', { kind: 'mix', file, look: 'words' });
  expect(board.content).toContain('Right: 1 open, then Crate. Down: Hole 1. Left: wall.');
  await starter.press(board, 'down');
  expect(board.content.split('\n').slice(1, -1)).toEqual([
    'Last move: 1 down, through a hole.',
    'You are at row 4, column 5. The exit is at row 4, column 3.',
    'Crate: row 2, column 4.',
    'Trap: row 2, column 6.',
    'Hole 1: row 3, column 2; row 4, column 5.',
    'Ice: row 2, column 3.',
    'Up: wall. Right: wall. Down: wall. Left: 1 open, then exit.',
  ]);
});

test.for([
  ['maze', 'wilson-27x21-brie'],
  ['puzzle', 'mix-easy-brie'],
])('a %s is won from its text alone', async ([command, name]) => {
  const { starter } = await startWorld();
  const board = await starter.command(command, { name, look: 'words' });
  const rows = await heard(starter, board);
  const moves = bestLine(puzzleOfRows(rows)).map(([letter]) => letter);
  await starter.type(board, moves.join(''));
  expect(board.content).toContain('You won');
});

test('it shows no more in fog than a code block does', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'medium-brie', fog: true, look: 'words' });
  const rows = await heard(starter, board);
  await starter.press(board, 'Look');
  expect(board.content).toContain(rows.join('\n').replace('S', '*'));
});

test('it is remembered, but Look never comes round to it', async () => {
  const { starter } = await startWorld();
  await starter.command('maze', { look: 'words', private: true });
  const board = await starter.command('maze');
  const isWords = [labelsOf(board).includes('Describe')];
  for (let press = 0; press < 4; press++) {
    await starter.press(board, 'Look');
    isWords.push(labelsOf(board).includes('Describe'));
  }
  expect(isWords).toEqual([true, false, false, false, false]);
});

test('it tells an undone restart from an undone move', async () => {
  const { starter } = await startWorld();
  const file = starter.upload(MIX);
  const board = await starter.command('puzzle', { kind: 'mix', file, look: 'words' });
  await starter.press(board, 'down', 'Restart', 'Undo');
  expect(board.content).toContain('You undid the restart.');
  await starter.press(board, 'Undo');
  expect(board.content).toContain('You undid a move.');
});

test('a race on a mix is won from its text, which is not to be had before the start', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  await other.command('maze', { look: 'words', private: true });
  const lobby = await starter.command('race', { name: 'mix-easy-brie' });
  const board = await other.open(lobby, 'Join');
  const describe = buttonId(board, 'Show maze').replace('show', 'describe');
  expect((await other.openById(board, describe)).content).toContain('no maze to describe');
  await starter.press(lobby, 'Start');
  await countDown(world, board);
  await other.press(board, ...bestLine(puzzleOfRows(await heard(other, board))));
  expect(board.content).toContain('Your time is');
});

test('the daily is won from its text, and Yesterday is told in words too', async () => {
  const world = await startWorld();
  const { starter } = world;
  await storeDailies(world, 2);
  await starter.command('maze', { look: 'words', private: true });
  const board = await starter.command('daily');
  const moves = bestLine(puzzleOfRows(await heard(starter, board))).map(([letter]) => letter);
  await starter.type(board, moves.join(''));
  expect(board.content).toContain('You won');
  world.now += DAY;
  const review = await starter.open(board, 'Yesterday');
  expect(review.content).toMatch(/The start is at row.*A best line: (up|down|left|right|wait), /s);
});
