import type { Direction } from '../maze/direction.js';
import type { Maze, Piece, Tile } from '../maze/maze.js';
import type { PieceKind } from '../parts/index.js';
import { Problem } from '../phrase.js';

export type Move = Direction | 'wait';

export type Outcome = 'won' | 'caught';

/** A position, as it is stored. */
export interface State {
  readonly player: Tile;
  /** Where the loose pieces that are left now stand, in reading order. */
  readonly pieces?: Readonly<Partial<Record<PieceKind, readonly Tile[]>>>;
}

/** What a move caused. Each part lists the names of its own. */
export interface Event {
  readonly name: string;
  /** How many there now are of what it concerns, such as cheeses left or doors opened. */
  readonly count: number;
}

export interface Moved {
  readonly state: State;
  /** The tiles that the player entered, in order. A hole and its twin need not be neighbours. */
  readonly path: readonly Tile[];
  readonly events: readonly Event[];
}

/** What a move does. */
export interface Rules {
  readonly moves: readonly Move[];
  /** Whether one press may follow a corridor. */
  readonly allowsDash: boolean;
  start(maze: Maze): State;
  move(maze: Maze, state: State, move: Move): Moved | Problem;
  outcome(maze: Maze, state: State): Outcome | undefined;
  /** Equal for two states exactly when they are the same position. */
  key(maze: Maze, state: State): string | number;
  /** What a scene shows beside the player. Where two share a tile, the later one is on top. */
  pieces(maze: Maze, state: State): Piece[];
}

export const ILLEGAL_MOVE = new Problem('illegal-move');
