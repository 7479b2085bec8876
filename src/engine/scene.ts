import type { Direction } from './maze/direction.js';
import {
  type Grid,
  isExit,
  isWall,
  type Maze,
  type Piece,
  type PuzzleKind,
  type Tile,
  type WallGlyph,
} from './maze/maze.js';
import { type Window, wholeOf } from './maze/window.js';
import { type PartName, PIECES, type PieceKind } from './parts/index.js';
import { partsOf } from './puzzles/pieces.js';

/**
 * What is seen of one tile. `trail` is where people walked, `route` a solver's way, and `both`
 * the two at once. `spent` is what a solver backed out of or explored.
 */
export type Sight = 'wall' | 'floor' | 'exit' | 'fog' | 'trail' | 'route' | 'both' | 'spent';

/** Something that stands on a tile. `rat` is a solver, and `probe` the tile that a flood is at. */
export interface Figure {
  readonly kind: 'player' | 'rat' | 'probe' | PieceKind;
  readonly tile: Tile;
  readonly heading?: Direction;
}

/** All that a look may see. It holds no maze, so no look can leak what fog hides. */
export interface Scene extends Grid {
  /** A `flood` is a run with no rat. A `review` sets a trail beside a route. */
  readonly subject: 'game' | 'run' | 'flood' | 'review';
  readonly puzzle?: PuzzleKind;
  /** Those that the puzzle began with. */
  readonly parts: readonly PartName[];
  readonly wallGlyph: WallGlyph;
  readonly hasFog: boolean;
  sightAt(tile: Tile): Sight;
  /** The tiles seen as `route`, in order, for a look that joins them up. */
  route?(): readonly Tile[];
  readonly start: Tile;
  /** Always marked, even in fog. */
  readonly exits: readonly Tile[];
  /** Where two share a tile, the later one is on top. */
  readonly pieces: readonly Figure[];
  /** The tile to keep in view. */
  readonly focus: Tile;
  /** What a code block shows of it. */
  readonly window: Window;
}

/** What every scene of a maze tells of it. */
export function outlineOf(maze: Maze) {
  const { width, height, start, exits, wallGlyph, puzzle } = maze;
  return {
    width,
    height,
    start,
    exits,
    wallGlyph,
    puzzle: puzzle?.kind,
    parts: puzzle ? partsOf(maze) : [],
  };
}

/** The player stands on top of every piece but one that catches it. */
export function withPlayer(pieces: readonly Piece[], tile: Tile): Figure[] {
  const isAbove = ({ kind }: Piece) => PIECES[kind].catches;
  const below = pieces.filter((piece) => !isAbove(piece));
  return [...below, { kind: 'player', tile }, ...pieces.filter(isAbove)];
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
