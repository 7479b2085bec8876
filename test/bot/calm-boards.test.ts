import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { labelsOf, stepsOf } from '../support/boards.js';
import { NEW_GAMES } from '../support/every-board.js';
import { newChannel } from '../support/person.js';
import { startWorld } from '../support/world.js';

const isGrid = (line) => /^[\p{Extended_Pictographic}\p{Emoji_Component}\p{So}]+$/u.test(line);

/** The lines of text round a board's maze. */
const textOf = ({ content }) =>
  content
    .replace(/```.*```\n/s, '')
    .split('\n')
    .filter((line) => !isGrid(line));

const newsOf = (board) => textOf(board).at(-1);

const upload = (person, row) => {
  const wall = '#'.repeat(row.length + 2);
  return person.command('puzzle', {
    kind: 'mix',
    file: person.upload(`${wall}\n#${row}#\n${wall}`),
  });
};

test('every game begins with eight lines at most, and then keeps to three and a bearing', async () => {
  const world = await startWorld();
  for (const [name, open] of Object.entries(NEW_GAMES)) {
    const person = world.person({ channel: newChannel() });
    const board = await open(person, world);
    expect(textOf(board).length, name).toBeLessThanOrEqual(8);
    for (const way of DIRECTIONS) if (stepsOf(board) === 0) await person.press(board, way);

    const heightOf = () => [board.content.split('\n').length, board.components.length];
    const height = heightOf();
    const asksToQuit = ['the daily', "a racer's board"].includes(name) ? ['Quit'] : [];
    const faces = ['⬆️', 'Undo', '➡️', 'Restart', 'Undo', 'Hint', 'Yes, hint', '⬅️', '⬇️', 'Wait'];
    for (const face of [...faces, 'Stride: step', 'Stride: dash', ...asksToQuit]) {
      if (labelsOf(board).includes(face)) await person.press(board, face);
      expect(heightOf(), `${face} on ${name}`).toEqual(height);
      expect(textOf(board), name).toHaveLength(name.includes('scrolls') ? 4 : 3);
    }
  }
});

test('a first board has a line for each part, and speaks of dashes only on dash', async () => {
  const { starter } = await startWorld();
  const board = await upload(starter, 'S$xk.DE');
  expect(textOf(board).slice(4, 7)).toEqual([
    expect.stringContaining('push'),
    expect.stringContaining('every door'),
    expect.stringContaining('A trap'),
  ]);
  const maze = await starter.command('maze', { name: 'small-rat' });
  expect(maze.content).toContain('A dash');
  await starter.press(maze, 'Stride: dash');
  expect(maze.content).not.toContain('dash');
});

test.each([
  ['E.S.xC', 'w', 'The cat is in the trap'],
  ['Sk.DE', 'r', 'The doors open'],
  ['SEoo', 'r', 'The exit is shut: 2 cheeses to go'],
  ['Soo.E', 'rr', '**The last cheese! The exit is open.**'],
  ['S$xE', 'r', 'The crate has sprung the trap'],
  ['S1#1.E', 'r', 'the other hole'],
  ['xS.E', 'l', 'The trap caught you'],
])('the news on %s after %s', async (row, moves, news) => {
  const { starter } = await startWorld();
  const board = await upload(starter, row);
  await starter.type(board, moves);
  expect(newsOf(board)).toContain(news);
  await starter.press(board, 'Restart');
  expect(newsOf(board)).toContain('Last move by');
});

test('a crowded first board runs its small print together before its rules', async () => {
  const { starter } = await startWorld();
  const [, small, ...rules] = textOf(await upload(starter, 'S$xk.Do1#1=E'));
  expect(small).toMatch(/^-# You are .* · Open: right · Read as/);
  expect(rules).toHaveLength(6);
  expect(rules.filter((rule) => rule.startsWith('-#'))).toEqual([]);
});

test('of news that would wrap, the latest is told', async () => {
  const { starter } = await startWorld();
  const board = await upload(starter, 'S$xk.DE');
  await starter.type(board, 'rrr');
  expect(newsOf(board)).toBe('-# **The doors open.**');
});
