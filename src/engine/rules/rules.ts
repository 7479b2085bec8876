import type { Direction } from '../maze/direction.js';
import type { Maze, Tile } from '../maze/maze.js';
import { Problem } from '../phrase.js';

export type Move = Direction | 'wait';

/** A position. It is stored as JSON, so rules add only plain data to it. */
export interface State {
  readonly player: Tile;
}

/** Something that stands on a tile. `rat` is a solver, and `probe` the tile that a flood is at. */
export interface Piece {
  readonly kind: 'player' | 'rat' | 'probe' | 'cat' | 'cheese';
  readonly tile: Tile;
  readonly heading?: Direction;
}

export interface Moved<S extends State = State> {
  readonly state: S;
  /** The tiles that the player entered, in order. */
  readonly path: readonly Tile[];
}

/** What a move does. */
export interface Rules<S extends State = State> {
  readonly moves: readonly Move[];
  /** Whether one press may follow a corridor. */
  readonly allowsDash: boolean;
  start(maze: Maze): S;
  move(maze: Maze, state: S, move: Move): Moved<S> | Problem;
  outcome(maze: Maze, state: S): 'won' | 'caught' | undefined;
  /** Numbers the states from 0, so that one search serves all rules. */
  key(maze: Maze, state: S): number;
  /** Every key is below this. */
  keyCount(maze: Maze): number;
  /** What a scene shows beside the player. */
  pieces(maze: Maze, state: S): Piece[];
}

export const ILLEGAL_MOVE = new Problem('illegal-move');
