import type { PieceKind } from '../parts/index.js';
import { DIRECTIONS, type Direction } from './direction.js';

/** A place in a maze, numbered row by row from the top left. */
export type Tile = number;

/** Counted from 0. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export type WallGlyph = '#' | '|';

export const PUZZLE_KINDS = ['cat', 'cheese', 'ice', 'mix'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export interface Piece {
  readonly kind: PieceKind;
  readonly tile: Tile;
}

/** What makes a maze a puzzle. */
export interface Puzzle {
  /** `cat` is one cat, `cheese` only cheese, `ice` a floor that is all ice, and `mix` any other. */
  readonly kind: PuzzleKind;
  /** Where its pieces begin, in order of tile. */
  readonly pieces: readonly Piece[];
  /** Kept once it is known, since the search for it can take a second. */
  readonly par?: number;
}

export interface Maze extends Grid {
  /** `FLOOR`, `WALL` or `EXIT` for each tile. */
  readonly kinds: Uint8Array;
  readonly start: Tile;
  readonly exits: readonly Tile[];
  readonly wallGlyph: WallGlyph;
  /** Absent from a plain maze. */
  readonly puzzle?: Puzzle;
}

interface MazeDraft extends Grid {
  readonly isWall: (tile: Tile) => boolean;
  readonly start: Tile;
  readonly exits: readonly Tile[];
  readonly wallGlyph?: WallGlyph;
  readonly puzzle?: Puzzle;
}

const FLOOR = 0;
const WALL = 1;
const EXIT = 2;

/** The start and the exits are open whatever the draft says of them. */
export function makeMaze(draft: MazeDraft): Maze {
  const { width, height, start, wallGlyph = '#', puzzle } = draft;
  const kinds = new Uint8Array(width * height).map((_, tile) =>
    draft.isWall(tile) ? WALL : FLOOR,
  );
  for (const exit of draft.exits) kinds[exit] = EXIT;
  kinds[start] = FLOOR;
  const exits = [...new Set(draft.exits)].filter((exit) => exit !== start).sort((a, b) => a - b);
  return { width, height, kinds, start, exits, wallGlyph, ...(puzzle && { puzzle }) };
}

/** The maze with one wall made floor, or one floor made wall. */
export function withFlipped(maze: Maze, tile: Tile): Maze {
  const { width, height, start, exits, wallGlyph, puzzle } = maze;
  const kinds = maze.kinds.with(tile, isWall(maze, tile) ? FLOOR : WALL);
  // Built as `makeMaze` builds it: a spread copy has another shape, which slows every search.
  return { width, height, kinds, start, exits, wallGlyph, ...(puzzle && { puzzle }) };
}

export function positionOf(grid: Grid, tile: Tile): Position {
  return { row: Math.floor(tile / grid.width), column: tile % grid.width };
}

/** Undefined outside the grid. */
export function tileAt(grid: Grid, row: number, column: number): Tile | undefined {
  const inside = row >= 0 && row < grid.height && column >= 0 && column < grid.width;
  return inside ? row * grid.width + column : undefined;
}

/** The tile next to this one, wall or not. Searches spend their time here, so it is spelt out. */
export function beside({ width, height }: Grid, tile: Tile, way: Direction): Tile | undefined {
  if (way === 'up') return tile >= width ? tile - width : undefined;
  if (way === 'down') return tile < width * (height - 1) ? tile + width : undefined;
  if (way === 'left') return tile % width > 0 ? tile - 1 : undefined;
  return tile % width < width - 1 ? tile + 1 : undefined;
}

export function areNeighbours(grid: Grid, a: Tile, b: Tile): boolean {
  return DIRECTIONS.some((way) => beside(grid, a, way) === b);
}

export function isWall(maze: Maze, tile: Tile): boolean {
  return maze.kinds[tile] === WALL;
}

export function isExit(maze: Maze, tile: Tile): boolean {
  return maze.kinds[tile] === EXIT;
}

/** Where one step leads, or undefined if a wall or the edge of the grid is in the way. */
export function stepFrom(maze: Maze, tile: Tile, direction: Direction): Tile | undefined {
  const next = beside(maze, tile, direction);
  return next === undefined || isWall(maze, next) ? undefined : next;
}

export function openWays(maze: Maze, tile: Tile): Direction[] {
  return DIRECTIONS.filter((direction) => stepFrom(maze, tile, direction) !== undefined);
}

/** Clockwise from above. Every search spends its time here, so the four ways are spelt out. */
export function openNeighbours(maze: Maze, tile: Tile): Tile[] {
  const { width, height } = maze;
  const column = tile % width;
  const tiles: Tile[] = [];
  if (tile >= width && !isWall(maze, tile - width)) tiles.push(tile - width);
  if (column < width - 1 && !isWall(maze, tile + 1)) tiles.push(tile + 1);
  if (tile < width * (height - 1) && !isWall(maze, tile + width)) tiles.push(tile + width);
  if (column > 0 && !isWall(maze, tile - 1)) tiles.push(tile - 1);
  return tiles;
}

export function isJunction(maze: Maze, tile: Tile): boolean {
  return openNeighbours(maze, tile).length >= 3;
}
