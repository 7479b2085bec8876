import { expect, test } from 'vitest';
import { gridOf, stepsOf } from '../support/boards.js';
import { newMessageOf } from '../support/person.js';
import { expectPrivate, startWorld } from '../support/world.js';

const keptIn = ({ answer }) => answer.data.components[1].component.value;

test('the form shows the maze, and its moves are one tile each, up to an illegal one', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'medium-cheese' });
  const { answer } = await other.press(board, 'Type');
  expect(gridOf(answer.data.components[0])).toEqual(gridOf(board));

  await other.type(board, '2R, r u r');
  expect(stepsOf(board)).toBe(3);
  expect(board.content).toMatch(/That move is illegal -- try again.*move 4 of 5, up/);
  await other.type(board, 'r2 d2');
  expect([stepsOf(board), board.content.includes('illegal')]).toEqual([7, false]);
});

test('refused text moves nothing, and is offered again to its writer alone', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  for (const text of ['rr?', '1001r', 'w']) {
    expectPrivate(await starter.type(board, text), 'Nothing moved');
    expect(keptIn(await starter.press(board, 'Type'))).toBe(text);
  }
  expect(keptIn(await other.press(board, 'Type'))).toBeUndefined();
  await starter.type(board, 'r');
  expect([stepsOf(board), keptIn(await starter.press(board, 'Type'))]).toEqual([1, undefined]);
});

test('it is refused if someone else moved meanwhile, and for nothing less', async () => {
  const { starter, other, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  const overtaken = await starter.press(board, 'Type');
  await other.press(board, 'right');
  expectPrivate(await newMessageOf(discord.submit(overtaken, ['rr'])), 'someone else moved');

  const form = await starter.press(board, 'Type');
  await other.press(board, 'up', 'Look', 'Look', 'Look');
  await starter.press(board, 'left');
  await discord.submit(form, []).answered;
  expect(stepsOf(board)).toBe(4);
});

test('moves typed while the game is quit are kept, and their writer is told', async () => {
  const { starter, other, discord } = await startWorld();
  const board = await starter.command('maze', { name: 'maze' });
  const form = await other.press(board, 'Type');
  await starter.press(board, 'Quit');
  const answer = await newMessageOf(discord.submit(form, ['4r 2d']));
  expectPrivate(answer, /ended while you typed `4r 2d`.*kept/);
  await starter.press(board, 'Keep playing');
  expect(keptIn(await other.press(board, 'Type'))).toBe('4r 2d');
});

test("the form of a maze that scrolls gives the exit's bearing", async () => {
  const { starter } = await startWorld();
  const { answer } = await starter.press(
    await starter.command('maze', { name: 'huge-rat' }),
    'Type',
  );
  expect(answer.data.components[0].content).toMatch(/The exit is \d+ down and \d+ right/);
});
