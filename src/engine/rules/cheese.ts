import { DIRECTIONS } from '../maze/direction.js';
import { isExit, type Maze, stepFrom, type Tile } from '../maze/maze.js';
import { ILLEGAL_MOVE, type Rules, type State } from './rules.js';

interface Meal extends State {
  /** One bit for each of the puzzle's pieces. */
  readonly eaten: number;
}

/** Eat every cheese. Until then the exit is plain floor. */
export const cheese: Rules<Meal> = {
  moves: DIRECTIONS,
  allowsDash: true,
  start: (maze) => ({ player: maze.start, eaten: 0 }),
  move(maze, state, move) {
    const player = move === 'wait' ? undefined : stepFrom(maze, state.player, move);
    if (player === undefined) return ILLEGAL_MOVE;
    const found = cheesesOf(maze).indexOf(player);
    const eaten = found < 0 ? state.eaten : state.eaten | (1 << found);
    return { state: { player, eaten }, path: [player] };
  },
  outcome: (maze, { player, eaten }) =>
    isExit(maze, player) && eaten === (1 << cheesesOf(maze).length) - 1 ? 'won' : undefined,
  key: (maze, { player, eaten }) => eaten * maze.kinds.length + player,
  keyCount: (maze) => maze.kinds.length << cheesesOf(maze).length,
  pieces: (maze, { eaten }) =>
    cheesesOf(maze)
      .filter((_, index) => !(eaten & (1 << index)))
      .map((tile) => ({ kind: 'cheese', tile })),
};

function cheesesOf({ puzzle }: Maze): readonly Tile[] {
  return puzzle?.pieces ?? [];
}
