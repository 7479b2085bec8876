import type { Maze } from '../../engine/maze/maze.js';
import { type Standing, standingOf } from '../../engine/solvers/compare.js';
import type { SolverName } from '../../engine/solvers/index.js';
import type { Outcome, Walk } from '../../engine/solvers/solver.js';
import { count } from '../../host-words.js';

export interface Result extends Standing {
  readonly outcome: Outcome;
}

export function resultOf(maze: Maze, solver: SolverName, walk: Walk): Result {
  return { ...standingOf(maze, solver, walk), outcome: walk.outcome };
}

/** `81 steps, route 35`: short enough for a label. */
export function resultLabel({ steps, route, outcome }: Result): string {
  const endings = { escaped: `route ${route}`, 'no-exit': 'no exit', circling: 'circling' };
  return `${count(steps, 'step')}, ${endings[outcome]}`;
}

export function resultSentence({ solver, steps, route, outcome }: Result): string {
  const taken = count(steps, 'step');
  const endings = {
    escaped: `gets out in ${taken}, by a route of ${route}`,
    'no-exit': `stops after ${taken}, with no exit to reach`,
    circling: `is circling an island after ${taken}`,
  };
  return `${solver} ${endings[outcome]}.`;
}
