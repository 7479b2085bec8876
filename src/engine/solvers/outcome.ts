import type { Maze } from '../maze/maze.js';
import { parOf } from '../par.js';
import { type Phrase, phrase } from '../phrase.js';
import { lastStepOf, type Walk } from './solver.js';

/** How a walk ended. */
export function describeOutcome(maze: Maze, walk: Walk): Phrase {
  const args = { steps: lastStepOf(walk), solver: walk.route ? 'search' : 'rat' };
  return phrase(`outcome-${walk.outcome}`, { ...args, shortest: parOf(maze) ?? 0 });
}
