import type { Maze } from '../../maze/maze.js';
import { drawComparison } from '../../render/picture/comparison-png.js';
import { drawRun } from '../../render/picture/run-gif.js';
import { compareSolvers } from '../../solvers/compare.js';
import type { SolverName } from '../../solvers/index.js';

// What the painter's thread runs.

export function run({ maze, solver }: { maze: Maze; solver: SolverName }) {
  return drawRun(maze, solver);
}

export function comparison(maze: Maze) {
  return { standings: compareSolvers(maze), picture: drawComparison(maze) };
}
