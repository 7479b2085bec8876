import { DIRECTIONS } from '../maze/direction.js';
import { isExit, stepFrom } from '../maze/maze.js';
import { ILLEGAL_MOVE, type Rules } from './rules.js';

/** Walk, one tile a move, to an exit. */
export const plain: Rules = {
  moves: DIRECTIONS,
  allowsDash: true,
  start: (maze) => ({ player: maze.start }),
  move(maze, { player }, move) {
    const next = move === 'wait' ? undefined : stepFrom(maze, player, move);
    return next === undefined
      ? ILLEGAL_MOVE
      : { state: { player: next }, path: [next], events: [] };
  },
  outcome: (maze, { player }) => (isExit(maze, player) ? 'won' : undefined),
  key: (_, { player }) => player,
  pieces: () => [],
};
