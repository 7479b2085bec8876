import type { Maze } from '../../engine/maze/maze.js';
import { compareSolvers } from '../../engine/solvers/compare.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { drawComparison } from '../../looks/picture/comparison-png.js';
import { drawRun } from '../../looks/picture/run-gif.js';
import { english } from '../../words/languages.js';

// What the painter's thread runs.

export function run({ maze, solver }: { maze: Maze; solver: SolverName }) {
  return drawRun(maze, solver, english);
}

export function comparison(maze: Maze) {
  return { standings: compareSolvers(maze), picture: drawComparison(maze, english) };
}
