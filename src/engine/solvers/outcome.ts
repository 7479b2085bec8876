import type { Maze } from '../maze/maze.js';
import { type Phrase, phrase } from '../phrase.js';
import { isHeldByOuterWall } from './outer-wall.js';
import { lastStepOf, type Walk } from './walk.js';

/** `no-exit` is a maze that has none, and `walled-off` one whose exits can't be reached. */
export type Ending = 'escaped' | 'no-exit' | 'walled-off' | 'island' | 'outer-wall';

export function endingOf(maze: Maze, walk: Walk): Ending {
  switch (walk.outcome) {
    case 'escaped':
      return 'escaped';
    case 'no-exit':
      return maze.exits.length > 0 ? 'walled-off' : 'no-exit';
    case 'circling':
      return isHeldByOuterWall(maze, new Set(walk.tiles)) ? 'outer-wall' : 'island';
  }
}

/** How a walk ended. */
export function describeOutcome(maze: Maze, walk: Walk): Phrase {
  const steps = lastStepOf(walk);
  if (walk.line && walk.outcome === 'escaped') return phrase('outcome-solved', { moves: steps });
  const args = { steps, solver: walk.route ? 'search' : 'rat', shortest: walk.shortest ?? 0 };
  return phrase(`outcome-${endingOf(maze, walk)}`, args);
}
