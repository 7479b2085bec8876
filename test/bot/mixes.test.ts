import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { bestLine } from '../../src/engine/search.js';
import { gridOf, labelsOf, typed } from '../support/boards.js';
import { startWorld } from '../support/world.js';

test('a mix that is won at par leads to a fresh one, a level up', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('puzzle', { name: 'mix-easy-feta' });
  await starter.type(board, typed(bestLine(generate(parseCode('mix-easy-feta')))));
  expect(board.content).toContain('⭐⭐⭐');
  expect((await starter.open(board, 'Next')).content).toMatch(/mix-medium-\w+/);
});

test('every part stays as it was left through a restart of the bot', async () => {
  const world = await startWorld();
  const { starter } = world;
  const text = '############\n#S$xko1##C##\n############\n#E==D.1#####\n############';
  const file = starter.upload(text);
  const board = await starter.command('puzzle', { kind: 'mix', file, look: 'text' });
  expect(labelsOf(board)).toContain('Wait');
  await starter.press(board, 'right', 'right');
  await world.bot.stop();
  await world.startBot();
  await starter.press(board, 'Wait');
  expect(gridOf(board).slice(1, 4)).toEqual(['#  *ko1##C##', '############', '#E==D 1#####']);
  await starter.type(board, 'rrrlll');
  expect(board.content).toMatch(/⭐⭐☆/);
});
