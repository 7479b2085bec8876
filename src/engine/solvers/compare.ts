import type { Maze } from '../maze/maze.js';
import { SOLVER_NAMES, type SolverName } from './index.js';
import { lastStepOf, type Walk } from './solver.js';
import { finalTrace } from './trace.js';
import { walkOf } from './walks.js';

export interface Standing {
  readonly solver: SolverName;
  readonly steps: number;
  /** The length of its route to the exit, or null if it did not get out. */
  readonly route: number | null;
}

export function standingOf(maze: Maze, solver: SolverName, walk: Walk): Standing {
  const route = walk.outcome === 'escaped' ? finalTrace(maze, walk).route.length - 1 : null;
  return { solver, steps: lastStepOf(walk), route };
}

export function compareSolvers(maze: Maze): Standing[] {
  return SOLVER_NAMES.map((solver) => standingOf(maze, solver, walkOf(maze, solver)));
}
