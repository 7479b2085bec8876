import { type Direction, OPPOSITE } from '../maze/direction.js';
import { isExit, type Maze, openWays, stepFrom, type Tile } from '../maze/maze.js';
import type { Phrase } from '../phrase.js';
import type { Journal, Step } from './solver.js';

/** What tells one depth-first rat from another. */
interface Habit {
  readonly opening: Phrase;
  /** The order in which it tries the four ways. */
  ways(heading: Direction): readonly Direction[];
  /** It takes the first of the ways that are `fresh`, and backs out if there is none. */
  reasonFor(fresh: readonly Direction[]): Phrase;
}

/** A rat that enters no tile twice, except to back out. */
export function goDepthFirst(maze: Maze, habit: Habit): Journal {
  let tile = maze.start;
  let heading: Direction = openWays(maze, tile)[0] ?? 'up';
  const steps: [Step, ...Step[]] = [{ tile, heading, reason: habit.opening }];
  const visited = new Set([tile]);
  const wayBack: { tile: Tile; heading: Direction }[] = [];

  while (!isExit(maze, tile)) {
    const fresh = habit.ways(heading).flatMap((way) => {
      const next = stepFrom(maze, tile, way);
      return next === undefined || visited.has(next) ? [] : [{ tile: next, heading: way }];
    });
    const move = fresh[0] ?? wayBack.pop();
    if (!move) return { steps, outcome: 'no-exit' };
    if (fresh.length > 0) wayBack.push({ tile, heading: OPPOSITE[move.heading] });
    ({ tile, heading } = move);
    visited.add(tile);
    steps.push({ tile, heading, reason: habit.reasonFor(fresh.map((way) => way.heading)) });
  }
  return { steps, outcome: 'escaped' };
}
