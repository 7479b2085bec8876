import { type Direction, LEFT_OF, OPPOSITE, RIGHT_OF } from '../maze/direction.js';
import { isExit, type Maze, stepFrom, type Tile } from '../maze/maze.js';
import { shortestRoute } from '../maze/routes.js';
import type { Step, Walk } from './solver.js';

type Hand = 'right' | 'left';

/** The rat that keeps one hand on the wall. The two hands are mirror images of each other. */
export function followWall(maze: Maze, hand: Hand): Walk {
  const { towards, away, choices } = rulesFor(hand);
  const firstHeadings = ['up', hand, 'down', OPPOSITE[hand]] as const;
  const alongWall = firstHeadings.find(
    (way) => stepFrom(maze, maze.start, towards[way]) === undefined,
  );
  let tile = maze.start;
  let heading: Direction = alongWall ?? 'up';
  const opening = alongWall ? `puts its ${hand} hand on the wall` : 'has no wall beside it';
  const steps: [Step, ...Step[]] = [{ tile, heading, reason: `The rat ${opening}.` }];

  if (!alongWall) {
    for (const next of tilesAbove(maze, tile)) {
      tile = next;
      steps.push({ tile, heading, reason: 'No wall to hold yet, so it walks upward.' });
      if (isExit(maze, tile)) return { steps, outcome: 'escaped' };
    }
    heading = away.up;
  }

  let firstMove: Step | undefined;
  while (!isExit(maze, tile)) {
    const move = firstOpen(maze, tile, heading, choices);
    if (!move || (move.tile === firstMove?.tile && move.heading === firstMove.heading)) {
      return { steps, outcome: shortestRoute(maze) ? 'circling' : 'no-exit' };
    }
    const turned = !alongWall && !firstMove ? `It meets a wall, and turns ${OPPOSITE[hand]}. ` : '';
    firstMove ??= move;
    steps.push(turned ? { ...move, reason: turned + move.reason } : move);
    ({ tile, heading } = move);
  }
  return { steps, outcome: 'escaped' };
}

interface Choice {
  readonly turn: (heading: Direction) => Direction;
  readonly reason: string;
}

function rulesFor(hand: Hand) {
  const [towards, away] = hand === 'right' ? [RIGHT_OF, LEFT_OF] : [LEFT_OF, RIGHT_OF];
  const choices: Choice[] = [
    { turn: (way) => towards[way], reason: `Its ${hand} is open, so it turns ${hand}.` },
    { turn: (way) => way, reason: `Wall on its ${hand}, so it goes straight ahead.` },
    {
      turn: (way) => away[way],
      reason: `Walls on its ${hand} and ahead, so it turns ${OPPOSITE[hand]}.`,
    },
    { turn: (way) => OPPOSITE[way], reason: 'A dead end, so it turns back.' },
  ];
  return { towards, away, choices };
}

function firstOpen(maze: Maze, from: Tile, facing: Direction, choices: readonly Choice[]) {
  for (const { turn, reason } of choices) {
    const heading = turn(facing);
    const tile = stepFrom(maze, from, heading);
    if (tile !== undefined) return { tile, heading, reason };
  }
  return undefined;
}

function* tilesAbove(maze: Maze, from: Tile): Generator<Tile> {
  let tile = stepFrom(maze, from, 'up');
  for (; tile !== undefined; tile = stepFrom(maze, tile, 'up')) yield tile;
}
