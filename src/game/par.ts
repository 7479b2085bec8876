import type { Maze } from '../maze/maze.js';
import { shortestSteps } from '../maze/routes.js';
import { rightHand } from '../solvers/right-hand.js';
import { lastStepOf } from '../solvers/solver.js';

/** The steps that a result is set against. Each is null where there is no getting out that way. */
export interface Par {
  readonly shortest: number | null;
  readonly rat: number | null;
}

const known = new WeakMap<Maze, Par>();

export function parOf(maze: Maze): Par {
  const par = known.get(maze) ?? { shortest: shortestSteps(maze), rat: ratSteps(maze) };
  known.set(maze, par);
  return par;
}

function ratSteps(maze: Maze): number | null {
  const walk = rightHand(maze);
  return walk.outcome === 'escaped' ? lastStepOf(walk) : null;
}
