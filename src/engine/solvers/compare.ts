import type { Maze } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import { SOLVER_NAMES, type SolverName } from './index.js';
import { finalTrace } from './trace.js';
import { lastStepOf, type Walk } from './walk.js';
import { walkOf } from './walks.js';

export interface Standing {
  readonly solver: SolverName;
  readonly steps: number;
  /** The moves of its route to the exit, or null if it did not get out. */
  readonly route: number | null;
}

export function standingOf(maze: Maze, solver: SolverName, walk: Walk): Standing {
  const steps = lastStepOf(walk);
  if (walk.outcome !== 'escaped') return { solver, steps, route: null };
  return { solver, steps, route: walk.line ? steps : finalTrace(maze, walk).route.length - 1 };
}

export function refuseComparison(maze: Maze): Problem | undefined {
  return maze.puzzle && new Problem('compare-not-for-puzzles');
}

export function compareSolvers(maze: Maze): Standing[] {
  return SOLVER_NAMES.map((solver) => standingOf(maze, solver, walkOf(maze, solver)));
}
