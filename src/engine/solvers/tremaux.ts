import { LEFT_OF, OPPOSITE, RIGHT_OF } from '../maze/direction.js';
import { phrase } from '../phrase.js';
import { goDepthFirst } from './depth-first.js';
import type { Solver } from './solver.js';

/** The rat chalks each tile. It takes an unchalked way if it can, and else backs out. */
export const tremaux: Solver = (maze) =>
  goDepthFirst(maze, {
    opening: phrase('reason-chalks-start'),
    ways: (heading) => [RIGHT_OF[heading], heading, LEFT_OF[heading], OPPOSITE[heading]],
    reasonFor({ length }) {
      if (length === 0) return phrase('reason-all-chalked');
      return length === 1 ? phrase('reason-one-unchalked') : phrase('reason-several-unchalked');
    },
  });
