import { type Direction, LEFT_OF, OPPOSITE, RIGHT_OF } from '../maze/direction.js';
import { isExit, type Maze, stepFrom, type Tile } from '../maze/maze.js';
import { shortestRoute } from '../maze/routes.js';
import { type Phrase, phrase } from '../phrase.js';
import type { Journal, Solver, Step } from './solver.js';

type Hand = 'right' | 'left';

export const rightHand: Solver = (maze) => followWall(maze, 'right');
export const leftHand: Solver = (maze) => followWall(maze, 'left');

/** The rat that keeps one hand on the wall. The two hands are mirror images of each other. */
function followWall(maze: Maze, hand: Hand): Journal {
  const [towards, away] = sidesOf(hand);
  const nextMove = holdWall(hand);
  const firstHeadings = ['up', hand, 'down', OPPOSITE[hand]] as const;
  const alongWall = firstHeadings.find(
    (way) => stepFrom(maze, maze.start, towards[way]) === undefined,
  );
  let tile = maze.start;
  let heading: Direction = alongWall ?? 'up';
  const opening = alongWall ? phrase('reason-hand-on-wall', { hand }) : phrase('reason-no-wall');
  const steps: [Step, ...Step[]] = [{ tile, heading, reason: opening }];

  if (!alongWall) {
    for (const next of tilesAbove(maze, tile)) {
      tile = next;
      steps.push({ tile, heading, reason: phrase('reason-walks-up') });
      if (isExit(maze, tile)) return { steps, outcome: 'escaped' };
    }
    heading = away.up;
  }

  let firstMove: Step | undefined;
  while (!isExit(maze, tile)) {
    const move = nextMove(maze, tile, heading);
    if (!move || (move.tile === firstMove?.tile && move.heading === firstMove.heading)) {
      return { steps, outcome: shortestRoute(maze) ? 'circling' : 'no-exit' };
    }
    const turned =
      !alongWall && !firstMove && phrase('reason-meets-wall', { hand, next: move.reason });
    firstMove ??= move;
    steps.push(turned ? { ...move, reason: turned } : move);
    ({ tile, heading } = move);
  }
  return { steps, outcome: 'escaped' };
}

/** Gives the rat's next step along the wall, or undefined if it is walled in. */
export function holdWall(hand: Hand) {
  const [towards, away] = sidesOf(hand);
  const choices: Choice[] = [
    { turn: (way) => towards[way], turnsAway: -1, reason: phrase('reason-side-open', { hand }) },
    { turn: (way) => way, turnsAway: 0, reason: phrase('reason-straight', { hand }) },
    { turn: (way) => away[way], turnsAway: 1, reason: phrase('reason-corner', { hand }) },
    { turn: (way) => OPPOSITE[way], turnsAway: 2, reason: phrase('reason-dead-end') },
  ];
  return (maze: Maze, from: Tile, facing: Direction) => {
    for (const { turn, turnsAway, reason } of choices) {
      const heading = turn(facing);
      const tile = stepFrom(maze, from, heading);
      if (tile !== undefined) return { tile, heading, reason, turnsAway };
    }
    return undefined;
  };
}

interface Choice {
  readonly turn: (heading: Direction) => Direction;
  /** Quarter turns away from the wall. */
  readonly turnsAway: number;
  readonly reason: Phrase;
}

function sidesOf(hand: Hand) {
  return hand === 'right' ? ([RIGHT_OF, LEFT_OF] as const) : ([LEFT_OF, RIGHT_OF] as const);
}

function* tilesAbove(maze: Maze, from: Tile): Generator<Tile> {
  let tile = stepFrom(maze, from, 'up');
  for (; tile !== undefined; tile = stepFrom(maze, tile, 'up')) yield tile;
}
