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
import { PIECE_KINDS, PIECES, type PieceKind } from './parts/index.js';

/**
 * What is seen of one tile. `trail` is where people walked, `route` a solver's way, and `both`
 * the two at once. `spent` is what a solver backed out of or explored.
 */
export type Sight = 'wall' | 'floor' | 'exit' | 'fog' | 'trail' | 'route' | 'both' | 'spent';

/** Something that stands on a tile. `rat` is a solver, and `probe` the tile that a flood is at. */
export interface Figure {
  readonly kind: 'player' | 'rat' | 'probe' | 'start' | 'cursor' | PieceKind;
  readonly tile: Tile;
  readonly heading?: Direction;
}

/** All that a look may see. It holds no maze, so no look can leak what fog hides. */
export interface Scene extends Grid {
  /** A `flood` is a run with no rat. A `review` sets a trail beside a route. */
  readonly subject: 'game' | 'run' | 'flood' | 'review' | 'draft';
  readonly puzzle?: PuzzleKind;
  /** Those that the puzzle began with. */
  readonly pieceKinds: readonly PieceKind[];
  /** A piece that all of the floor is, and which `pieces` therefore leaves out. */
  readonly ground?: PieceKind;
  readonly wallGlyph: WallGlyph;
  readonly hasFog: boolean;
  sightAt(tile: Tile): Sight;
  /** The tiles seen as `route`, in order, for a look that joins them up. */
  route?(): readonly Tile[];
  /** In a game, what the last press did: the tiles that it went through, from where it began. */
  lastPress?(): readonly Tile[] | 'undo' | 'restart' | 'undo-restart' | undefined;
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
  const ground = puzzle?.kind === 'ice' ? puzzle.kind : undefined;
  const isDrawn = (kind: PieceKind) => puzzle?.pieces.some((piece) => piece.kind === kind);
  const pieceKinds = puzzle ? PIECE_KINDS.filter((kind) => kind === ground || isDrawn(kind)) : [];
  return { width, height, start, exits, wallGlyph, puzzle: puzzle?.kind, pieceKinds, ground };
}

export function tilesByKind(figures: readonly Figure[]): Map<Figure['kind'], Tile[]> {
  const groups = new Map<Figure['kind'], Tile[]>();
  for (const { kind, tile } of figures) groups.set(kind, [...(groups.get(kind) ?? []), tile]);
  return groups;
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
