import { type Direction, LEFT_OF, OPPOSITE, RIGHT_OF } from '../maze/direction.js';
import { isExit, openWays, stepFrom, type Tile } from '../maze/maze.js';
import { type Phrase, phrase } from '../phrase.js';
import type { Solver, Step } from './solver.js';

/** The rat chalks each tile. It takes an unchalked way if it can, and else backs out. */
export const tremaux: Solver = (maze) => {
  let tile = maze.start;
  let heading: Direction = openWays(maze, tile)[0] ?? 'up';
  const steps: [Step, ...Step[]] = [{ tile, heading, reason: phrase('reason-chalks-start') }];
  const chalked = new Set([tile]);
  const wayBack: Move[] = [];

  while (!isExit(maze, tile)) {
    const ways = [RIGHT_OF[heading], heading, LEFT_OF[heading], OPPOSITE[heading]];
    const fresh = ways.flatMap((way): Move[] => {
      const next = stepFrom(maze, tile, way);
      return next === undefined || chalked.has(next) ? [] : [{ tile: next, heading: way }];
    });
    const move = fresh[0] ?? wayBack.pop();
    if (!move) return { steps, outcome: 'no-exit' };
    if (fresh.length > 0) wayBack.push({ tile, heading: OPPOSITE[move.heading] });
    ({ tile, heading } = move);
    chalked.add(tile);
    steps.push({ tile, heading, reason: reasonFor(fresh.length) });
  }
  return { steps, outcome: 'escaped' };
};

interface Move {
  readonly tile: Tile;
  readonly heading: Direction;
}

function reasonFor(freshWays: number): Phrase {
  if (freshWays === 0) return phrase('reason-all-chalked');
  if (freshWays === 1) return phrase('reason-one-unchalked');
  return phrase('reason-several-unchalked');
}
