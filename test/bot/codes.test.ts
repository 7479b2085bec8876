import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { gridOf } from '../support/boards.js';
import { startWorld } from '../support/world.js';

test("a generator's code opens its maze, and fog withholds the code", async () => {
  const name = 'wilson-21x15+10-brie';
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name });
  expect(board.content).toContain(name);
  expect(gridOf(board).join('\n')).toBe(makePlainText(generate(parseCode(name))).replace('S', '*'));

  const fogged = await starter.command('maze', { name, fog: true });
  expect(fogged.content).not.toContain('brie');
});
