import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { codeOf, find, gridOf, labelsOf, stepsOf, typed, wayOut } from '../support/boards.js';
import { expectPrivate, startWorld } from '../support/world.js';

const CHEESE = generate(parseCode('medium-cheese'));

test('a generated maze begins on dash, and the button switches the stride', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'medium-cheese' });
  await other.press(board, 'right');
  expect([stepsOf(board), find(board, '*')]).toEqual([5, [1, 5]]);
  await other.press(board, 'Stride: dash', 'right');
  expect([stepsOf(board), labelsOf(board).includes('Stride: step')]).toEqual([6, true]);
});

test('fog hides what is unseen, marks the exit, and lifts at the end', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name: 'medium-cheese', fog: true });
  expect(gridOf(board).slice(0, 4)).toEqual([
    '##############~~~~~~~~~~~~~',
    '*             #~~~~~~~~~~~~',
    '##### ####### ~~~~~~~~~~~~~',
    '~~~~~~~~~~~~~~~~~~~~~~~~~~~',
  ]);
  expect(find(board, 'E')).toEqual([11, 26]);
  await starter.type(board, typed(wayOut(CHEESE)));
  expect([board.content.includes('~'), codeOf(board)]).toEqual([false, 'medium-cheese']);
  const again = await starter.open(board, 'Play again');
  expect(again.content).toContain('~');
  await starter.press(again, 'Quit', 'Show maze', 'Yes, show');
  expect(codeOf(again)).toMatch(/^medium-[a-z]{10}$/);
});

test('nothing gives a fogged maze away while the game lasts', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  await other.press(await starter.command('maze', { fog: true }), 'right');
  const board = await other.command('maze');
  expectPrivate(await starter.useApp('Play this maze', board), 'fog');
  for (const command of ['solve', 'compare'])
    expectPrivate(await other.command(command, { private: true }), 'spoil');
  const id = board.components[0].components[1].custom_id;
  for (const action of ['watch', 'again']) {
    const forged = world.discord.press(other.actor, board, id.replace('up', action));
    expect((await forged.answered).type).toBe(7);
  }
  const run = await starter.command('solve', { private: true, speed: 'paused' });
  expectPrivate(run, 'A medium maze');
  await starter.press(board, 'Quit', 'Show maze');
  const sent = JSON.stringify(world.requests('callback').map(({ body }) => body));

  await starter.press(board, 'Yes, show');
  expect(codeOf(board)).toMatch(/^medium-[a-z]{10}$/);
  expect(sent).not.toContain(codeOf(board));
  expect(sent).not.toContain('shortest');
});

test('whoever may not quit a fogged game is offered another maze, never a copy', async () => {
  const { starter, other } = await startWorld();
  const board = await starter.command('maze', { name: 'maze', fog: true });
  const own = await other.open(await other.open(board, 'Quit'), 'Play in private');
  expectPrivate(own, 'A medium maze in fog');
});

test("an upload in fog doesn't give its route's length", async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', {
    file: starter.upload('#####\nS   E\n#####'),
    fog: true,
  });
  expect(board.content).toContain('Read as');
  expect(board.content).not.toContain('shortest');
});
