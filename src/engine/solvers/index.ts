import { astar } from './astar.js';
import { bfs } from './bfs.js';
import { leftHand } from './left-hand.js';
import { rightHand } from './right-hand.js';
import type { Solver } from './solver.js';
import { tremaux } from './tremaux.js';

/** In the order in which options, tables and pictures list them. */
export const SOLVERS = {
  'right-hand': rightHand,
  'left-hand': leftHand,
  tremaux,
  bfs,
  astar,
} satisfies Record<string, Solver>;

export type SolverName = keyof typeof SOLVERS;
export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];
export const DEFAULT_SOLVER: SolverName = 'right-hand';
