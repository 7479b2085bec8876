import type { Maze, Tile } from '../engine/maze/maze.js';
import type { Move } from '../engine/rules/rules.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { Walk } from '../engine/solvers/walk.js';

/** What students were set. */
export interface Exercise {
  readonly maze: Maze;
  /** As the maze's own file draws them, which a student's program is likely to print. */
  readonly wallSymbols: string;
  readonly floorGlyph: string;
  /** The rat that they were to copy, if there is one, and its walk. */
  readonly rat?: SolverName;
  readonly walk?: Walk;
}

export type Form = 'letters' | 'words' | 'compass' | 'tiles' | 'steps' | 'picture';

/** What a student's program printed, as a route. */
export interface Answer {
  readonly form: Form;
  /** Ends the sentence "Read as…". Plain letters need none. */
  readonly readAs?: string;
  /** What a teacher should know before trusting a pass, as a sentence. */
  readonly caveat?: string;
  readonly moves: readonly Move[];
  /** What a last picture marks, since it shows no order. */
  readonly marks?: ReadonlySet<Tile>;
}

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** The nearest line above that ends in a colon, as `Path:` does. */
  readonly heading?: string;
}
