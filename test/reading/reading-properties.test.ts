import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../src/engine/codes/code.js';
import { SIZE_NAMES, sizedRecipe } from '../../src/engine/codes/sizes.js';
import {
  isExit,
  isWall,
  makeMaze,
  openNeighbours,
  positionOf,
  tileAt,
} from '../../src/engine/maze/maze.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { describeReading, guessMaze } from '../../src/reading/index.js';
import { english } from '../../src/words/languages.js';
import { anyMaze, growTree, SEEDED } from '../support/mazes.js';
import { ENCODINGS, FORMS, postAndWall, WRAPPINGS } from './reading-forms.js';
import { readWorded } from './worded.js';

const oneOf = (table) => fc.constantFrom(...Object.values(table));
const shown = (result) => result.sentence ?? makePlainText(result.maze);

function withBorder(inner) {
  const grid = { width: inner.width + 2, height: inner.height + 2 };
  const outward = (tile) => {
    const { row, column } = positionOf(inner, tile);
    return tileAt(grid, row + 1, column + 1);
  };
  const open = new Set([...inner.kinds.keys()].filter((at) => !isWall(inner, at)).map(outward));
  const ends = { start: outward(inner.start), exits: inner.exits.map(outward) };
  return makeMaze({ ...grid, ...ends, isWall: (tile) => !open.has(tile) });
}

/** With floor beside the start, which is what tells wall from floor among digits. */
const walledMaze = anyMaze
  .map(withBorder)
  .filter((maze) => openNeighbours(maze, maze.start).some((tile) => !isExit(maze, tile)));
const oddSide = fc.integer({ min: 2, max: 5 }).map((rooms) => 2 * rooms + 1);
const treeMaze = fc
  .tuple(oddSide, oddSide, fc.string())
  .map(([width, height, seed]) => growTree({ width, height }, seed));

test.each(Object.keys(FORMS))('any maze written as %s reads back the same', (form) => {
  const mazes = fc.oneof(walledMaze, treeMaze);
  fc.assert(
    fc.property(mazes, oneOf(WRAPPINGS), oneOf(ENCODINGS), (maze, wrap, encode) => {
      expect(shown(readWorded(encode(wrap(FORMS[form](maze)))))).toBe(makePlainText(maze));
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test('any post-and-wall drawing reads back the same', () => {
  const style = fc.tuple(fc.constantFrom('+', 'o'), fc.integer({ min: 1, max: 4 }));
  fc.assert(
    fc.property(treeMaze, style, oneOf(WRAPPINGS), (maze, [post, span], wrap) => {
      expect(shown(readWorded(wrap(postAndWall(maze, post, span))))).toBe(makePlainText(maze));
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test.each(SIZE_NAMES)('a generated %s maze reads back identical', (size) => {
  const maze = generate({ recipe: sizedRecipe(size), word: 'cheese' });
  expect(readWorded(makePlainText(maze)).maze).toEqual(maze);
});

test.each([
  [255, 5],
  [5, 255],
])('a maze of %i × %i reads in the roomiest forms', (width, height) => {
  const maze = growTree({ width, height }, 'greatest');
  for (const write of [FORMS.quotedCells, FORMS.json, postAndWall]) {
    expect(shown(readWorded(Buffer.from(write(maze))))).toBe(makePlainText(maze));
  }
});

const SLIPPERY = {
  marked: FORMS.plain,
  unmarked: (maze) => FORMS.plain(maze).replace(/[SE]/g, ' '),
  spaced: FORMS.spacedSpaces,
  drawn: postAndWall,
};

test.each(Object.keys(SLIPPERY))(
  'a %s maze less any one tile is the same, or has its line named',
  (form) => {
    const maze = fc.nat().map((seed) => growTree({ width: 9, height: 5 }, `${seed}`));
    fc.assert(
      fc.property(maze, (whole) => {
        const rows = SLIPPERY[form](whole).split('\n');
        for (const [index, row] of rows.entries()) {
          for (let at = 0; at < row.length; at++) {
            const text = rows.with(index, row.slice(0, at) + row.slice(at + 1)).join('\n');
            const result = readWorded(text);
            if (result.maze) expect(shown(result), text).toBe(makePlainText(whole));
            else
              expect(result.sentence, text).toMatch(
                RegExp(`^(The row on line|Line) ${index + 1} `),
              );
          }
        }
      }),
      { ...SEEDED, numRuns: 4 },
    );
  },
);

function expectMazeOrRefusal(source, legend) {
  const result = readWorded(source, legend);
  if (!result.sentence) {
    expect(isWall(result.maze, result.maze.start)).toBe(false);
    expect(english(describeReading(result))).toMatch(/^.{1,159}$/);
    return;
  }
  expect(result.sentence).toMatch(/^\P{C}{1,399}$/u);
  expect(result.sentence).not.toContain('undefined');
  const suggested = /may fit is `(.*)`\.$/.exec(result.sentence)?.[1];
  const guesses = guessMaze(source, { legend });
  expect(suggested).toBe(guesses[0]?.legend);
  for (const guess of guesses) expect(readWorded(source, guess.legend)).toEqual(guess.reading);
}

test('any bytes give a maze or a refusal', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => expectMazeOrRefusal(bytes)),
    { ...SEEDED, numRuns: 50 },
  );
});

const anySymbol = fc.constantFrom(...'##  ..01SEABP*%|+-o,;\t"[]{}=`\n@█🧱\u200b');
const anyLegend = fc
  .subarray(['wall=#', 'wall=1|', 'start=2,2', 'start=@', 'exit=1,2', 'exit=S', 'x'], {
    maxLength: 2,
  })
  .map((entries) => entries.join(' '));

test('any grid of maze-like symbols gives a maze or a refusal whose legend works', () => {
  const grid = fc
    .tuple(fc.array(anySymbol, { minLength: 2, maxLength: 5 }), fc.integer({ min: 1, max: 7 }))
    .chain(([symbols, width]) =>
      fc.array(
        fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width }),
      ),
    );
  fc.assert(
    fc.property(grid, anyLegend, (rows, given) => expectMazeOrRefusal(rows.join('\n'), given)),
    { ...SEEDED, numRuns: 120 },
  );
});

test('any slip in a good file gives a maze or a refusal whose legend works', () => {
  const write = oneOf({ ...FORMS, postAndWall });
  fc.assert(
    fc.property(treeMaze, write, fc.nat(), anySymbol, fc.nat(1), (maze, form, at, slip, lost) => {
      const symbols = [...form(maze)];
      const text = symbols.toSpliced(at % symbols.length, lost, slip).join('');
      expectMazeOrRefusal(text);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});
