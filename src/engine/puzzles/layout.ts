import {
  type Grid,
  isWall,
  type Maze,
  makeMaze,
  openNeighbours,
  type PuzzleKind,
  positionOf,
  type Tile,
} from '../maze/maze.js';
import { distancesFrom } from '../maze/routes.js';
import type { RandomBelow } from '../seeded-random.js';

/** What a puzzle is made of. Its size includes the border. */
export interface Layout extends Grid {
  readonly kind: PuzzleKind;
  readonly pieces: number;
  /** How many walls a first sketch scatters. */
  readonly walls: number;
  /** Whether walls run between fixed pillars, which makes corridors and not rooms. */
  readonly hasPillars?: boolean;
}

/** A tidy board, with no thought yet for how it plays. */
export function sketch(layout: Layout, below: RandomBelow): Maze {
  const { width, height, kind, hasPillars } = layout;
  const isFixed = (tile: Tile) =>
    isBorder(layout, tile) || (!!hasPillars && evens(layout, tile) === 2);
  const free = Array.from({ length: width * height }, (_, tile) => tile).filter(
    (tile) => !isFixed(tile),
  );
  const [start = 0, exit = 0, ...pieces] = Array.from({ length: 2 + layout.pieces }, () =>
    free.splice(below(free.length), 1),
  ).flat();
  const puzzle = { kind, pieces: pieces.sort((a, b) => a - b) };
  let maze = makeMaze({ width, height, isWall: isFixed, start, exits: [exit], puzzle });
  for (let left = layout.walls; left > 0 && free.length > 0; ) {
    const [tile = 0] = free.splice(below(free.length), 1);
    const walled = flip(layout, maze, tile);
    if (walled) [maze, left] = [walled, left - 1];
  }
  return maze;
}

/** The board with one wall flipped, or with the start, the exit or one piece moved. */
export function tweak(layout: Layout, maze: Maze, below: RandomBelow): Maze {
  const marks = marksOf(maze);
  for (;;) {
    const tile = below(maze.kinds.length);
    if (isBorder(maze, tile) || marks.includes(tile)) continue;
    const isMove = below(4) === 0 && !isWall(maze, tile);
    const tweaked = isMove
      ? withMarks(maze, marks.with(below(marks.length), tile))
      : flip(layout, maze, tile);
    if (tweaked) return tweaked;
  }
}

export function stepsFrom(maze: Maze, origins: readonly Tile[]): Map<Tile, number> {
  return distancesFrom(origins, (tile) => openNeighbours(maze, tile));
}

function flip({ hasPillars }: Layout, maze: Maze, flipped: Tile): Maze | undefined {
  if (hasPillars && evens(maze, flipped) !== 1) return undefined;
  const isWallNow = (tile: Tile) => isWall(maze, tile) !== (tile === flipped);
  if (!isTidyAround(maze, flipped, isWallNow)) return undefined;
  const next = makeMaze({ ...maze, isWall: isWallNow });
  return stepsFrom(next, [next.start]).size === floorOf(next).length ? next : undefined;
}

export function floorOf(maze: Maze): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = 0; tile < maze.kinds.length; tile++) if (!isWall(maze, tile)) tiles.push(tile);
  return tiles;
}

/** No square of four tiles is solid wall, or has walls that touch only at a corner. */
function isTidyAround({ width }: Grid, tile: Tile, isWall: (tile: Tile) => boolean): boolean {
  return [tile, tile - 1, tile - width, tile - width - 1].every((corner) => {
    const [a, b, c, d] = [corner, corner + 1, corner + width, corner + width + 1].map(isWall);
    return a !== d || b !== c || !(a || b);
  });
}

function marksOf({ start, exits, puzzle }: Maze): Tile[] {
  return [start, ...exits, ...(puzzle?.pieces ?? [])];
}

function withMarks(maze: Maze, [start = 0, exit = 0, ...pieces]: Tile[]): Maze {
  const puzzle = maze.puzzle && { ...maze.puzzle, pieces: pieces.sort((a, b) => a - b) };
  return makeMaze({ ...maze, isWall: (tile) => isWall(maze, tile), start, exits: [exit], puzzle });
}

function isBorder(grid: Grid, tile: Tile): boolean {
  const { row, column } = positionOf(grid, tile);
  return row % (grid.height - 1) === 0 || column % (grid.width - 1) === 0;
}

/** Pillars have two even coordinates, and the gaps between them one. */
function evens(grid: Grid, tile: Tile): number {
  const { row, column } = positionOf(grid, tile);
  return 2 - (row % 2) - (column % 2);
}
