import type { Maze } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import { astar } from './astar.js';
import { playBestLine } from './best-line.js';
import { bfs } from './bfs.js';
import { deadEnds } from './dead-ends.js';
import { dfs } from './dfs.js';
import { pledge } from './pledge.js';
import type { Solver } from './solver.js';
import { tremaux } from './tremaux.js';
import { leftHand, rightHand } from './wall-follower.js';

/** In the order in which options, tables and pictures list them. */
export const SOLVERS = {
  'right-hand': rightHand,
  'left-hand': leftHand,
  tremaux,
  bfs,
  astar,
  dfs,
  pledge,
  'dead-ends': deadEnds,
  'best-line': playBestLine,
} satisfies Record<string, Solver>;

export type SolverName = keyof typeof SOLVERS;

/** Those that people choose from. `best-line` comes with a puzzle, and is not asked for. */
export const SOLVER_NAMES = (Object.keys(SOLVERS) as SolverName[]).filter(
  (name) => name !== 'best-line',
);
export const DEFAULT_SOLVER: SolverName = 'right-hand';

/** A puzzle has one solver, which is a breadth-first search of its positions. */
export function solverFor(maze: Maze, wanted?: SolverName): SolverName | Problem {
  if (!maze.puzzle) return wanted === 'best-line' ? 'bfs' : (wanted ?? DEFAULT_SOLVER);
  if (!wanted || wanted === 'bfs' || wanted === 'best-line') return 'best-line';
  return new Problem('solver-not-for-puzzles', { solver: wanted });
}
