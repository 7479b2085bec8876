import { describe, expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { fingerprintOf } from '../../src/engine/maze/fingerprint.js';
import { positionOf } from '../../src/engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../../src/engine/maze/plain-text.js';
import { LEVELS } from '../../src/engine/puzzles/levels.js';
import { levelOf, puzzleRecipe } from '../../src/engine/puzzles/recipes.js';
import { english } from '../../src/words/languages.js';
import { bruteForcePar } from '../support/brute-force.js';
import { greedySteps, slides } from '../support/plain-routes.js';

const WORDS = ['brie', 'edam', 'feta'];
const SIDES = { easy: 11, medium: 13, hard: 13 };

/** People share codes. If one of these changes, undo what changed it. */
const RELEASED = {
  'cat-easy': '7Uqqua7rItzHVqu0cdRbg_ Edxhfgxck68IWhMLkMxFTN 6BeXr47NRk-mdHEwQIbyUF',
  'cat-medium': 'JPfJF8Rb7nFkeL2_2CFX7A 8sXYF_bMTWccaL9VNU0WOM kUVND_7BCeCmN99SmSjRf0',
  'cat-hard': 'biHzOCBNRpFQFXkqD-2xxt ku8UbF25kJhO2BtivktPgq V4qrwByADUaIiM2FRrY-Kx',
  'cheese-easy': 'tw8QRfnGgxPKUe27oTJgiI BKmpC2k9wYqYyDTEOa-gmz Z_IG5z-yZRiVpTIC0ebf6G',
  'cheese-medium': 'deXhvSWgGAey68RoVIFGpE UZHbqse5oS11vqTJs9gC0n bX7gk733tApcvvFsbbeHls',
  'cheese-hard': 'FcWl86TANsLwiUdSUP488I 7V-_kKz2DskGO6QagSY16V 5d_WkbCmwDk-0LLxY9Zif5',
  'ice-easy': '1Jds4dieee4ZnZZ6UEBukH 5sqWanNZi9yR8X7-Sf81yA Uuna2nxAy-1KFopFxaAFmP',
  'ice-medium': 'jYwCKlyx3epLw8Be_GFIU- _WkjHFm4BtL3MAtlMx9LsO ivonxzWjB-zT_4ND8ZpbAx',
  'ice-hard': 'jZcY4Dh7ZpGtlxNm3PqnQ1 DeZwgWSll-mBvMkokbK_D8 14NXfg5nSzkJp1wVcWn9kZ',
};

function expectBetween(value, [least, most]) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

const PROMISES = {
  cat(level, { puzzle }, text) {
    expectBetween(puzzle.par, { easy: [8, 15], medium: [16, 30], hard: [31, 60] }[level]);
    expect(puzzle.par).toBeGreaterThanOrEqual(2 * greedySteps(text));
  },
  cheese(level, { puzzle }, text) {
    expect(puzzle.pieces).toHaveLength({ easy: 4, medium: 6, hard: 9 }[level]);
    expect(10 * greedySteps(text)).toBeGreaterThanOrEqual(11 * puzzle.par);
  },
  ice(level, maze, text) {
    expectBetween(maze.puzzle.par, { easy: [5, 8], medium: [9, 14], hard: [15, 24] }[level]);
    const { row, column } = positionOf(maze, maze.start);
    const stops = new Map([[`${row},${column}`, [row, column]]]);
    for (const stop of stops.values()) for (const to of slides(text, stop)) stops.set(`${to}`, to);
    expect(stops.size).toBeGreaterThanOrEqual(2 * maze.puzzle.par);
  },
};

describe.each(Object.keys(PROMISES))('%s', (kind) => {
  test.each(LEVELS)('%s keeps its promises, and its codes never change', (level) => {
    const mazes = WORDS.map((word) => generate(parseCode(`${kind}-${level}-${word}`)));
    for (const maze of mazes) {
      const text = makePlainText(maze);
      const { par } = maze.puzzle;
      expect(par).toBe(bruteForcePar(kind, text));
      expect(Math.max(maze.width, maze.height)).toBeLessThanOrEqual(SIDES[level]);
      expect(parsePlainText(text, { kind, par })).toEqual(maze);
      PROMISES[kind](level, maze, text);
    }
    expect(mazes.map(fingerprintOf).join(' ')).toBe(RELEASED[`${kind}-${level}`]);
  });
});

test('a recipe has a level and a title, and only those of the kinds are recipes', () => {
  expect(['ice-hard', 'medium', 'cat-huge'].map(levelOf)).toEqual(['hard', undefined, undefined]);
  expect(english(puzzleRecipe('ice', 'easy').title)).toBe('An easy ice puzzle');
  expect(parseCode('CAT-Hard-Brie').recipe.name).toBe('cat-hard');
  expect(['cat-brie', 'cat-huge-brie', 'dog-easy-brie'].filter(parseCode)).toEqual([]);
});
