import type { Maze } from '../maze/maze.js';
import { SOLVERS, type SolverName } from './index.js';
import { pack, type Walk } from './walk.js';

/** Solves the maze afresh, which for a big one is work for a worker. */
export function walkOf(maze: Maze, solver: SolverName): Walk {
  return pack(maze, SOLVERS[solver](maze));
}
