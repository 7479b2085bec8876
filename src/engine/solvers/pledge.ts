import type { Direction } from '../maze/direction.js';
import { isExit, stepFrom } from '../maze/maze.js';
import { shortestRoute } from '../maze/routes.js';
import { phrase } from '../phrase.js';
import type { Solver, Step } from './solver.js';
import { holdWall } from './wall-follower.js';

const alongWall = holdWall('right');

/** The rat heads upward. It follows a wall in its way until it has undone all of its turns. */
export const pledge: Solver = (maze) => {
  let tile = maze.start;
  let heading: Direction = 'up';
  const steps: [Step, ...Step[]] = [{ tile, heading, reason: phrase('reason-pledges') }];
  // Quarter turns to the left, less those to the right.
  let turns = 0;
  let firstAlongWall: Step | undefined;

  while (!isExit(maze, tile)) {
    const above = stepFrom(maze, tile, 'up');
    if (turns === 0 && above !== undefined) {
      tile = above;
      steps.push({ tile, heading, reason: phrase('reason-heads-up') });
      continue;
    }
    const meetsWall = turns === 0;
    const move = alongWall(maze, tile, meetsWall ? 'left' : heading);
    // Any wall but the outermost would have undone its turns within one lap.
    const isLapped =
      !meetsWall &&
      move?.tile === firstAlongWall?.tile &&
      move?.heading === firstAlongWall?.heading;
    if (!move || isLapped) return { steps, outcome: shortestRoute(maze) ? 'circling' : 'no-exit' };
    if (meetsWall) firstAlongWall = move;
    turns += Number(meetsWall) + move.turnsAway;
    ({ tile, heading } = move);
    const next = meetsWall
      ? phrase('reason-meets-wall', { hand: 'right', next: move.reason })
      : move.reason;
    steps.push({ tile, heading, reason: phrase('reason-counts-turns', { next, turns }) });
  }
  return { steps, outcome: 'escaped' };
};
