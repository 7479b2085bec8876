import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { growingTree } from '../../src/engine/generators/growing-tree.js';
import { carve } from '../../src/engine/generators/site.js';
import { makeMaze } from '../../src/engine/maze/maze.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { seededRandom } from '../../src/engine/seeded-random.js';

/** Property tests draw the same cases on every run. */
export const SEEDED = { seed: 20_261_225, numRuns: 300 };

/** Rows of `#` and anything else, with `S` and `E`. */
export const drawn = (...rows) => parsePlainText(rows.join('\n'));

export const growTree = (grid, seed) => carve(growingTree, grid, seededRandom(seed)).toMaze();

export const bundledText = (name) =>
  readFileSync(new URL(`../../mazes/${name}.txt`, import.meta.url), 'utf8');

/** Any scatter of walls, with a start and up to three exits anywhere. */
export const anyMaze = fc
  .record({ width: fc.integer({ min: 2, max: 12 }), height: fc.integer({ min: 2, max: 12 }) })
  .chain(({ width, height }) => {
    const tiles = width * height;
    const tile = fc.nat(tiles - 1);
    const walls = fc.array(fc.constantFrom(false, false, true), {
      minLength: tiles,
      maxLength: tiles,
    });
    return fc
      .tuple(walls, tile, fc.array(tile, { maxLength: 3 }))
      .map(([wall, start, exits]) =>
        makeMaze({ width, height, start, exits, isWall: (at) => wall[at] }),
      );
  });
