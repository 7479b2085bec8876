import type { Direction } from '../maze/direction.js';
import type { Maze, Tile } from '../maze/maze.js';
import type { Phrase } from '../phrase.js';
import type { Moved } from '../rules/rules.js';

export interface Step {
  readonly tile: Tile;
  /** Which way the rat faces after the step. A flood has no rat. */
  readonly heading?: Direction;
  /** Why this step. */
  readonly reason: Phrase;
}

/** `circling`: an exit can be reached, but this solver never finds it. */
export type Outcome = 'escaped' | 'no-exit' | 'circling';

/** All that a solver does in a maze, as it writes it down. It is kept as a `Walk`. */
export interface Journal {
  /** `steps[0]` is the start, so step number n is `steps[n]`. */
  readonly steps: readonly [Step, ...Step[]];
  readonly outcome: Outcome;
  /** The route that a flood found. A rat's route follows from its steps. */
  readonly route?: readonly Tile[];
  /** In a puzzle, what each step did. */
  readonly line?: readonly Moved[];
}

export type Solver = (maze: Maze) => Journal;
