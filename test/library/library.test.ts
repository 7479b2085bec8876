import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SOLVER_NAMES } from '../../src/engine/solvers/index.js';
import * as library from '../../src/library/index.js';
import { packageRoot } from '../../src/package-root.js';
import { scratchFolder } from '../support/scratch.js';
import { expectExamplesToRun } from './examples.js';

const { drawGif, generate, readMaze, solve } = library;

// Tiles 5 to 9 are the corridor, and 12 the dead end.
const fork = readMaze('#####\nS...E\n##.##\n#####');
const through = (...steps) => solve(fork, () => steps);

it('exports only what is promised', () => {
  expect(Object.keys(library).sort()).toEqual(['drawGif', 'generate', 'readMaze', 'solve']);
});

it("runs the docs' examples", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageRoot, join(folder, 'node_modules/maze-rat'), 'junction');
  expectExamplesToRun(folder);
});

it('loads no discord.js, database or picture decoder', () => {
  const args = ['--input-type=module', '--eval', "import 'maze-rat'"];
  const options = {
    cwd: packageRoot,
    env: { NODE_DEBUG: 'esm' },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  };
  const { stderr, status } = spawnSync(process.execPath, args, options);
  expect([status, stderr.includes('omggif')]).toEqual([0, true]);
  expect(
    stderr.match(/node_modules.(@?discord|@photostructure|pg|kysely|sharp)/)?.[0],
  ).toBeUndefined();
});

it.each(SOLVER_NAMES)('solves with %s', (name) => {
  const { escaped, route, steps } = solve(fork, name);
  expect([escaped, route]).toEqual([true, [5, 6, 7, 8, 9]]);
  expect(steps.at(-1)).toMatchObject({ tile: 9, reason: expect.stringMatching(/^[A-Z].+\.$/) });
});

it('reads back, as bytes, the file that a maze gives', () => {
  const maze = generate('small-brie');
  const again = readMaze(new TextEncoder().encode(`${maze}`));
  expect(solve(again)).toEqual(solve(maze, 'right-hand'));
  expect(again.positionOf(again.width + 2)).toEqual({ row: 1, column: 2 });
});

it("gives a puzzle's best line", () => {
  expect(solve(generate('ice-easy-brie')).steps[0].reason).toContain('best line');
});

it("takes a rat's steps as a solver of one's own", () => {
  const theirs = solve(fork, 'right-hand');
  const own = through(...theirs.steps);
  expect({ ...own, steps: own.steps.slice(1) }).toEqual({
    ...theirs,
    steps: theirs.steps.slice(1),
  });
  expect(drawGif(fork, () => theirs.steps)).not.toEqual(drawGif(fork, 'left-hand'));
});

it('stops a solver at the exit, and lets one give up', () => {
  expect(through(...[6, 7, 8, 9, 0].map((tile) => ({ tile }))).moves).toBe('rrrr');
  expect(through({ tile: 6 })).toMatchObject({ escaped: false, route: [], moves: 'r' });
  expect(through()).toMatchObject({ escaped: false, steps: [{ tile: 5 }] });
  expect(through({ tile: 6, from: 5 })).toMatchObject({ escaped: false, moves: '' });
});

function* paces() {
  for (;;) yield* [{ tile: 6 }, { tile: 5 }];
}

it('gives back the walk of a rat that circles, and films a few laps of it', {
  tags: 'slow',
}, () => {
  const { escaped, steps, moves } = solve(fork, paces);
  expect([escaped, steps.length - 1, moves.slice(0, 4)]).toEqual([false, 1_000_000, 'rlrl']);
  expect(drawGif(fork, () => steps)).toEqual(drawGif(fork, () => steps.slice(0, 10)));
});

it.each([
  ['There is no grid', () => readMaze('')],
  ["takes a maze's text", () => readMaze(undefined)],
  ["'luck' is not a code", () => generate('luck')],
  ['19 or 21', () => generate('wilson-20x15-brie')],
  ['That is not a maze', () => solve('maze.txt')],
  ["'luck' is not a solver", () => solve(fork, 'luck')],
  ['is a puzzle', () => solve(generate('ice-easy-brie'), paces)],
  ["'north' is not a direction", () => fork.stepFrom(5, 'north')],
  ['undefined is not a tile', () => fork.stepFrom(undefined, 'up')],
  ['with yield', () => solve(fork, () => {})],
  ["Step 1 is 'right', which has no tile", () => through('right')],
  [
    'Step 2 goes to tile 1 (row 0, column 1), which is not floor',
    () => through({ tile: 6 }, { tile: 1 }),
  ],
  ['Step 1 comes from tile 6 (row 1, column 1)', () => through({ tile: 7, from: 6 })],
  ['`from` at every step', () => through({ tile: 6, from: 5 }, { tile: 7 })],
])('names a mistake: %s', (words, mistake) => {
  expect(mistake).toThrow(words);
});
