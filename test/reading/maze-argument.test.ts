import { expect, test } from 'vitest';
import { readMazeArgument } from '../../src/cli/maze-argument.js';

test('a slip in a code is named before the missing file', async () => {
  const { sentence } = await readMazeArgument('wilson-20x15-a', {});
  expect(sentence).toMatch(/is not a code\..*odd.*no such file/);
});
