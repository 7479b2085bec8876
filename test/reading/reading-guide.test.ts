import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parOf } from '../../src/engine/par.js';
import { readWorded } from './worded.js';

test('every example in the guide reads', () => {
  const guide = readFileSync(new URL('../../docs/maze-format.md', import.meta.url), 'utf8');
  const steps = Array.from(guide.matchAll(/```maze(.*)\r?\n([^`]*)```/g), ([, legend, text]) => {
    const result = readWorded(text, legend);
    return result.sentence ?? parOf(result.maze);
  });
  expect(steps).toEqual([14, 8, 6, 6, 5, 5, 7, 6]);
});
