import type { Maze } from '../../engine/maze/maze.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { type Standing, standingOf } from '../../engine/solvers/compare.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { type Ending, endingOf } from '../../engine/solvers/outcome.js';
import type { Walk } from '../../engine/solvers/walk.js';

export interface Result extends Standing {
  readonly ending: Ending;
  /** What its steps are: a flood's are tiles explored, and a puzzle's are moves. */
  readonly counts: 'steps' | 'tiles' | 'moves';
}

export function resultOf(maze: Maze, solver: SolverName, walk: Walk): Result {
  const counts = walk.route ? 'tiles' : 'steps';
  const ending = endingOf(maze, walk);
  return { ...standingOf(maze, solver, walk), ending, counts: walk.line ? 'moves' : counts };
}

export function describeResult({ solver, steps, route, ending, counts }: Result): Phrase {
  if (counts === 'moves' && route !== null) return phrase('result-solved', { moves: steps });
  return phrase(`result-${ending}`, { solver, steps, counts, route: route ?? 0 });
}
