import { isExit, stepFrom, type Tile } from '../maze/maze.js';
import { plain } from './plain.js';
import { ILLEGAL_MOVE, type Rules } from './rules.js';

/** One move slides as far as a wall, or an exit. */
export const ice: Rules = {
  ...plain,
  allowsDash: false,
  move(maze, { player }, move) {
    if (move === 'wait') return ILLEGAL_MOVE;
    const path: Tile[] = [];
    let next = stepFrom(maze, player, move);
    while (next !== undefined) {
      path.push(next);
      next = isExit(maze, next) ? undefined : stepFrom(maze, next, move);
    }
    const end = path.at(-1);
    return end === undefined ? ILLEGAL_MOVE : { state: { player: end }, path };
  },
};
