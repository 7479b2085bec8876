import { expect, test } from 'vitest';
import { gridOf, stepsOf } from '../support/boards.js';
import { newMessageOf } from '../support/person.js';
import { expectPrivate, startWorld } from '../support/world.js';

const draftIn = ({ answer }) => answer.data.components[1].component.value;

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
    expect(draftIn(await starter.press(board, 'Type'))).toBe(text);
  }
  expect(draftIn(await other.press(board, 'Type'))).toBeUndefined();
  await starter.type(board, 'r');
  expect([stepsOf(board), draftIn(await starter.press(board, 'Type'))]).toEqual([1, undefined]);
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
