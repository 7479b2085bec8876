// All of this is promised for good, so it shares no type with the engine, which may change.

/** A place in a maze. Tiles are numbered row by row from 0, so they can go in a `Set` or `Map`. */
export type Tile = number;

export type Direction = 'up' | 'right' | 'down' | 'left';

/** From `readMaze` or `generate`. */
export interface Maze {
  /** In tiles, walls included. */
  readonly width: number;
  readonly height: number;
  readonly start: Tile;
  readonly exits: readonly Tile[];
  /** Where one step leads, or undefined if a wall or the edge is in the way. */
  stepFrom(tile: Tile, direction: Direction): Tile | undefined;
  /** Counted from 0. */
  positionOf(tile: Tile): { row: number; column: number };
  /** The maze as a file. */
  toString(): string;
}

export type SolverName =
  'right-hand' | 'left-hand' | 'tremaux' | 'bfs' | 'astar' | 'dfs' | 'pledge' | 'dead-ends';

/** One step of a solver of your own. */
export interface OwnStep {
  /** For a rat, a tile next to its last one. */
  readonly tile: Tile;
  /** For a flood, the explored tile next to this one from which it was reached. */
  readonly from?: Tile;
  readonly reason?: string;
}

/** Usually a generator function. It is stopped when it reaches an exit. */
export type Solver = (maze: Maze) => Iterable<OwnStep>;

export interface Step {
  readonly tile: Tile;
  /** Which way a rat faces after the step. A flood has no heading. */
  readonly heading?: Direction;
  /** Why this step, in English. */
  readonly reason: string;
}

export interface Solution {
  readonly escaped: boolean;
  /** `steps[0]` is the start, so step number n is `steps[n]`. */
  readonly steps: readonly Step[];
  /** From the start to the exit, without the wrong turns. Empty if it did not get out. */
  readonly route: readonly Tile[];
  /** A rat's every move, or a flood's route, as `maze-rat mark` reads them: `rrdd`. */
  readonly moves: string;
}
