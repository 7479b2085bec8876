import { DIRECTIONS } from '../maze/direction.js';
import { isExit, isWall, type Maze, stepFrom, type Tile } from '../maze/maze.js';
import { ILLEGAL_MOVE, type Rules, type State } from './rules.js';

interface Chase extends State {
  readonly cat: Tile;
}

/** After each move the cat takes two steps at you. It never goes round a wall. */
export const cat: Rules<Chase> = {
  moves: [...DIRECTIONS, 'wait'],
  allowsDash: false,
  start: ({ start, puzzle }) => ({ player: start, cat: puzzle?.pieces[0] ?? start }),
  move(maze, state, move) {
    const player = move === 'wait' ? state.player : stepFrom(maze, state.player, move);
    if (player === undefined) return ILLEGAL_MOVE;
    const cat = isExit(maze, player)
      ? state.cat
      : stalk(maze, stalk(maze, state.cat, player), player);
    return { state: { player, cat }, path: move === 'wait' ? [] : [player] };
  },
  outcome(maze, { player, cat }) {
    if (player === cat) return 'caught';
    return isExit(maze, player) ? 'won' : undefined;
  },
  key: (maze, { player, cat }) => cat * maze.kinds.length + player,
  keyCount: (maze) => maze.kinds.length ** 2,
  pieces: (_, { cat }) => [{ kind: 'cat', tile: cat }],
};

/** One step: towards the prey's column if it can, else towards its row, else nowhere. */
function stalk(maze: Maze, cat: Tile, prey: Tile): Tile {
  const { width } = maze;
  const across = Math.sign((prey % width) - (cat % width));
  if (across !== 0 && !isWall(maze, cat + across)) return cat + across;
  const down = Math.sign(Math.floor(prey / width) - Math.floor(cat / width)) * width;
  return isWall(maze, cat + down) ? cat : cat + down;
}
