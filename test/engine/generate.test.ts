import { describe, expect, test } from 'vitest';
import { generate, makeCode, parseCode } from '../../src/engine/codes/code.js';
import { inventCode } from '../../src/engine/codes/invent-code.js';
import { sizedRecipe } from '../../src/engine/codes/sizes.js';
import { realChoices } from '../../src/engine/generators/real-choices.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { isWall, openNeighbours } from '../../src/engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../../src/engine/maze/plain-text.js';
import { distancesFrom } from '../../src/engine/maze/routes.js';
import { drawn } from '../support/mazes.js';

describe('a code gives one maze in every release', () => {
  test('small-cheese', () => {
    expect(`\n${makePlainText(generate(parseCode('small-cheese')))}\n`).toMatchInlineSnapshot(`
      "
      ###############
      S           # #
      # ########### #
      #     # #     #
      ### # # # ### #
      #   #     #   #
      # ##### # #####
      #   #   #     E
      ###############
      "
    `);
  });

  test('the other sizes', () => {
    const codes = ['medium-cheese', 'large-0', 'huge-rat'];
    expect(codes.map((code) => fingerprintOf(generate(parseCode(code))))).toMatchInlineSnapshot(`
      [
        "7hLdTuaTWZOkrWkoBQySlu",
        "n2BfZAk_B-w8tOuj997GNZ",
        "jUDpq7unUN9vi969yyaQLQ",
      ]
    `);
  });
});

test.each([
  ['small', 15, 9, 4],
  ['medium', 27, 13, 8],
  ['large', 27, 25, 11],
  ['huge', 61, 41, 24],
])(
  '%s mazes are %i × %i, all joined, with %i real choices or more',
  (size, width, height, choices) => {
    for (let seed = 0; seed < 6; seed++) {
      const maze = generate({ recipe: sizedRecipe(size), word: String(seed) });
      expect(maze).toMatchObject({
        width,
        height,
        start: width,
        exits: [width * (height - 1) - 1],
      });
      const reached = distancesFrom([maze.start], (tile) => openNeighbours(maze, tile));
      expect(reached.size).toBe(
        [...maze.kinds.keys()].filter((tile) => !isWall(maze, tile)).length,
      );
      expect(realChoices(maze)).toBeGreaterThanOrEqual(choices);
      expect(parsePlainText(makePlainText(maze))).toEqual(maze);
    }
  },
);

test('a wrong turn is a real choice from four tiles on', () => {
  expect(realChoices(drawn('S   E', '# # #', '# # #', '# # #', '### #'))).toBe(1);
});

test('an invented word is drawn again if it is rude', () => {
  // The syllables na, zi and ba, then ba three times.
  const draws = [40, 72, 0, 0, 0, 0];
  expect(inventCode(sizedRecipe('small'), () => draws.shift()).word).toBe('bababa');
  expect(draws).toEqual([]);
});

test('a code is a size and 1 to 32 letters or digits, in any case', () => {
  expect(makeCode(parseCode('Medium-CHEESE9'))).toBe('medium-cheese9');
  expect(parseCode(`huge-${'a'.repeat(32)}`)).toBeDefined();
  const bad = [
    'medium',
    'medium-',
    'tiny-a',
    'small-a-b',
    'small-é',
    'small-a\nb',
    `huge-${'a'.repeat(33)}`,
  ];
  expect(bad.filter(parseCode)).toEqual([]);
});
