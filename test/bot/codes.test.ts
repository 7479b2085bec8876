import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { gridOf } from '../support/boards.js';
import { expectPrivate, startWorld } from '../support/world.js';

test("a generator's code opens its maze, and fog withholds the code", async () => {
  const name = 'wilson-21x15+10-brie';
  const { starter } = await startWorld();
  const board = await starter.command('maze', { name });
  expect(board.content).toContain(name);
  expect(gridOf(board).join('\n')).toBe(makePlainText(generate(parseCode(name))).replace('S', '*'));

  const fogged = await starter.command('maze', { name, fog: true });
  expect(fogged.content).not.toContain('brie');
});

test('generator and loops make a code, for each command that takes a size', async () => {
  const { starter } = await startWorld();
  for (const [command, options, answer] of [
    ['maze', { generator: 'wilson' }, /`wilson-27x13-\w+`/],
    ['maze', { loops: 3 }, /`growing-tree-27x13\+3-\w+`/],
    ['maze', { loops: 0 }, /`medium-\w+`/],
    ['solve', { generator: 'prim', size: 'small', loops: 2, speed: 'paused' }, 'prim-15x9+2-'],
    ['compare', { generator: 'eller', size: 'small' }, 'eller-15x9-'],
    ['maze', { name: 'binary-tree-5x5-a', generator: 'binary-tree' }, 'binary-tree-5x5-a'],
  ]) {
    const message = await starter.command(command, options);
    expect(message.content).toMatch(answer);
    expect(message.isPrivate).toBe(false);
  }
  expectPrivate(await starter.command('maze', { size: 'small', loops: 999 }), 'room for 18 loops');
  expectPrivate(await starter.command('maze', { name: 'maze', loops: 1 }), '`name` and `loops`');
  expectPrivate(await starter.command('maze', { name: 'wilson-20x15-a' }), 'must be odd');
});
