import {
  type Grid,
  isExit,
  isWall,
  type Maze,
  type PuzzleKind,
  type Tile,
  type WallGlyph,
} from './maze/maze.js';
import { type Window, wholeOf } from './maze/window.js';
import type { Piece } from './rules/rules.js';

/**
 * What is seen of one tile. `trail` is where people walked, `route` a solver's way, and `both`
 * the two at once. `spent` is what a solver backed out of or explored.
 */
export type Sight = 'wall' | 'floor' | 'exit' | 'fog' | 'trail' | 'route' | 'both' | 'spent';

/** All that a look may see. It holds no maze, so no look can leak what fog hides. */
export interface Scene extends Grid {
  /** A `flood` is a run with no rat. A `review` sets a trail beside a route. */
  readonly subject: 'game' | 'run' | 'flood' | 'review';
  readonly puzzle?: PuzzleKind;
  readonly wallGlyph: WallGlyph;
  readonly hasFog: boolean;
  sightAt(tile: Tile): Sight;
  /** The tiles seen as `route`, in order, for a look that joins them up. */
  route?(): readonly Tile[];
  readonly start: Tile;
  /** Always marked, even in fog. */
  readonly exits: readonly Tile[];
  /** Where two share a tile, the later one is on top. */
  readonly pieces: readonly Piece[];
  /** The tile to keep in view. */
  readonly focus: Tile;
  /** What a code block shows of it. */
  readonly window: Window;
}

/** What every scene of a maze tells of it. */
export function outlineOf({ width, height, start, exits, wallGlyph, puzzle }: Maze) {
  return { width, height, start, exits, wallGlyph, puzzle: puzzle?.kind };
}

/** Undefined for floor, which each kind of scene marks in its own way. */
export function fixtureAt(maze: Maze, tile: Tile): Sight | undefined {
  if (isExit(maze, tile)) return 'exit';
  return isWall(maze, tile) ? 'wall' : undefined;
}

/** A whole maze with nobody in it. */
export function bareScene(maze: Maze): Scene {
  return {
    subject: 'game',
    hasFog: false,
    sightAt: (tile) => fixtureAt(maze, tile) ?? 'floor',
    pieces: [],
    focus: maze.start,
    window: wholeOf(maze),
    ...outlineOf(maze),
  };
}
