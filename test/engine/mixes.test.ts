import { describe, expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { KIND_OF_GLYPH, PIECES } from '../../src/engine/parts/index.js';
import { puzzleOfRows } from '../../src/engine/puzzles/as-puzzle.js';
import { easeOf } from '../../src/engine/puzzles/ease.js';
import { MIX_LEVELS } from '../../src/engine/puzzles/mixing/mix-levels.js';
import { partsOf } from '../../src/engine/puzzles/pieces.js';
import { partsThatDontMatter, walledOffFloor } from '../../src/engine/puzzles/quality.js';
import { shapeOf } from '../../src/engine/puzzles/shape.js';
import { ReadyMixes } from '../../src/sessions/ready-mixes.js';
import { bruteForcePar } from '../support/brute-force.js';
import { drawn } from '../support/mazes.js';

const PROMISES = {
  easy: { side: 9, least: 8, most: 15, ease: 0.3 },
  medium: { side: 11, least: 14, most: 26, ease: 0.1 },
  hard: { side: 11, least: 22, most: 45, ease: 0.1 },
};

/** People share codes. If one of these changes, undo what changed it. */
const RELEASED = {
  'mix-easy-brie': 'wYxruJtD3k0PZ7o6N9SuXX',
  'mix-easy-edam': 'zUEqWkXR3uE4s7BBil03wt',
  'mix-medium-edam': 'kEKGPpgMY1wtIXFAC96hf_',
  'mix-hard-edam': 'PuOe2DloUMYL0CkAXgBJAk',
  'mix-hard-feta': 'YA7t4n_HriOuruYCA6E7jD',
};

const puzzle = (text) => puzzleOfRows(text.split('/'));

test.each(Object.keys(RELEASED))('%s keeps its promises, and never changes', (code) => {
  const { side, least, most, ease } = PROMISES[code.split('-')[1]];
  const maze = generate(parseCode(code));
  const text = makePlainText(maze);
  const { par } = maze.puzzle;
  expect(par).toBe(bruteForcePar('mix', text));
  expect(par).toSatisfy(() => par >= least && par <= most);
  expect(Math.max(maze.width, maze.height)).toBeLessThanOrEqual(side);
  expect(easeOf(maze)).toBeLessThanOrEqual(ease);
  expect([2, 3]).toContain(partsOf(maze).length);
  expect([partsThatDontMatter(maze), walledOffFloor(maze)]).toEqual([[], []]);
  expect(fingerprintOf(maze)).toBe(RELEASED[code]);
});

test.each(Object.keys(MIX_LEVELS))(
  '%s mixes two or three parts, and all seven turn up',
  (level) => {
    const sets = MIX_LEVELS[level].casts.map(
      (cast) => new Set([...cast].map((glyph) => PIECES[KIND_OF_GLYPH.get(glyph)].part)),
    );
    expect(sets.filter(({ size }) => size < 2 || size > 3)).toEqual([]);
    expect(new Set(sets.flatMap((parts) => [...parts])).size).toBe(7);
  },
);

describe('the tests of a good puzzle', () => {
  test('name a part that changes nothing', () => {
    expect(partsThatDontMatter(puzzle('Sok.DE$'))).toEqual(['crate', 'cheese', 'key']);
    expect(partsThatDontMatter(puzzle('k.S==DE'))).toEqual([]);
  });

  test('find floor that is walled off, unless a hole leads there', () => {
    expect(walledOffFloor(puzzle('SE1#1.#.'))).toEqual([7]);
  });

  test('find haste enough where the nearest goal is right, and not where it misleads', () => {
    expect(easeOf(puzzle('S.o.E'))).toBe(1);
    expect(easeOf(puzzle('1.S........E1'))).toBe(0);
    expect(easeOf(puzzle('o.S.oE'))).toSatisfy((ease) => ease > 0.25 && ease < 0.75);
  });

  test('see one shape in a puzzle turned, mirrored, walled round or with its holes renamed', () => {
    const alike = ['S12/21E', 'E12/21S', 'S2/11/2E', '21S/E12', '#####/#S12#/#21E#'];
    expect(new Set(alike.map((text) => shapeOf(puzzle(text)))).size).toBe(1);
    expect(shapeOf(puzzle('S11/22E'))).not.toBe(shapeOf(puzzle(alike[0])));
    expect(shapeOf(drawn('S #', '  E'))).toBe(shapeOf(drawn('E  ', '# S')));
  });
});

test('after a mix, one of its level and one of the next are ready, and each is given once', async () => {
  const ready = new ReadyMixes(async ({ recipe, word }) => ({ name: `${recipe.name}-${word}` }));
  const recipeOf = (name) => parseCode(`${name}-brie`).recipe;
  const take = async (name, isSecret = false) => (await ready.take(recipeOf(name), isSecret))?.name;
  for (const name of ['mix-easy', 'cat-hard', 'medium']) ready.prepareAfter(recipeOf(name), false);
  expect(await take('mix-easy', true)).toBeUndefined();
  expect(await take('mix-easy')).toMatch(/^mix-easy-\w{6}$/);
  expect(await take('mix-medium')).toMatch(/^mix-medium-/);
  for (const name of ['mix-easy', 'mix-hard', 'cat-hard']) expect(await take(name)).toBeUndefined();
});
