import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shortestSteps } from '../../src/engine/maze/routes.js';
import { compareSolvers } from '../../src/engine/solvers/compare.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/engine/solvers/index.js';
import { endingOf } from '../../src/engine/solvers/outcome.js';
import { lastStepOf } from '../../src/engine/solvers/walk.js';
import { walkOf } from '../../src/engine/solvers/walks.js';
import { readMaze } from '../../src/reading/index.js';
import { bundledText } from '../support/mazes.js';

const bundled = (name) => readMaze(bundledText(name)).maze;

it.each([
  ['maze', 36, 40],
  ['deitel', 35, 81],
])('%s has a shortest route of %i steps, and the rat takes %i', (name, shortest, steps) => {
  const walk = walkOf(bundled(name), 'right-hand');
  expect(shortestSteps(bundled(name))).toBe(shortest);
  expect([walk.outcome, lastStepOf(walk)]).toEqual(['escaped', steps]);
});

it.each(SOLVER_NAMES)('%s finds no exit in no-exit', (solver) => {
  expect(SOLVERS[solver](bundled('no-exit')).outcome).toBe('no-exit');
});

it.each(['island', 'citadel'])('the rat ends up circling an island in %s', (name) => {
  const maze = bundled(name);
  expect(endingOf(maze, walkOf(maze, 'right-hand'))).toBe('island');
});

it.each(['maze', 'deitel', 'southpaw', 'meadow', 'lure', 'island', 'citadel', 'no-exit'])(
  'docs/solvers.md gives the true steps and routes for %s',
  (name) => {
    const page = readFileSync(new URL('../../docs/solvers.md', import.meta.url), 'utf8');
    const cells = compareSolvers(bundled(name)).map(
      ({ steps, route }) => `${steps} (${route ?? 'not out'})`,
    );
    expect(page).toContain(`| \`${name}\` | ${cells.join(' | ')} |`);
  },
);
