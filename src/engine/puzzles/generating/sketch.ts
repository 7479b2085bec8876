import {
  type Grid,
  isWall,
  type Maze,
  makeMaze,
  type PuzzleKind,
  positionOf,
  type Tile,
  withFlipped,
} from '../../maze/maze.js';
import { stepsFrom } from '../../maze/routes.js';
import type { RandomBelow } from '../../seeded-random.js';

/** What a puzzle's square board is made of. */
export interface Blueprint {
  readonly kind: Exclude<PuzzleKind, 'mix'>;
  /** In tiles, border included. */
  readonly side: number;
  readonly pieces: number;
  /** How many walls a first sketch scatters. */
  readonly walls: number;
  /** Whether walls only join fixed pillars, which makes corridors and not rooms. */
  readonly hasPillars?: boolean;
}

/** A tidy board, with no thought yet for how it plays. */
export function sketch(blueprint: Blueprint, below: RandomBelow): Maze {
  const { side, hasPillars = false } = blueprint;
  const grid = { width: side, height: side };
  const isFixed = (tile: Tile) => isBorder(grid, tile) || (hasPillars && evens(grid, tile) === 2);
  const free = [...Array(side * side).keys()].filter((tile) => !isFixed(tile));
  const takeFree = () => free.splice(below(free.length), 1)[0] ?? 0;
  const marks = Array.from({ length: 2 + blueprint.pieces }, takeFree);
  let maze = boardOf(blueprint, isFixed, marks);
  for (let left = blueprint.walls; left > 0 && free.length > 0; ) {
    const walled = flip(blueprint, maze, takeFree());
    if (walled) [maze, left] = [walled, left - 1];
  }
  return maze;
}

/** The board with one wall flipped, or with the start, the exit or one piece moved. */
export function tweak(blueprint: Blueprint, maze: Maze, below: RandomBelow): Maze {
  const marks = [maze.start, ...maze.exits, ...tilesOfPieces(maze)];
  for (;;) {
    const tile = below(maze.kinds.length);
    if (isBorder(maze, tile) || marks.includes(tile)) continue;
    if (below(4) === 0 && !isWall(maze, tile)) {
      return boardOf(
        blueprint,
        (each) => isWall(maze, each),
        marks.with(below(marks.length), tile),
      );
    }
    const flipped = flip(blueprint, maze, tile);
    if (flipped) return flipped;
  }
}

export function tilesOfPieces({ puzzle }: Maze): Tile[] {
  return puzzle?.pieces.map(({ tile }) => tile) ?? [];
}

export function floorCount(maze: Maze): number {
  let count = 0;
  for (let tile = 0; tile < maze.kinds.length; tile++) if (!isWall(maze, tile)) count++;
  return count;
}

/** How many tiles of floor are more than so many steps from all of these. */
export function countBeyond(maze: Maze, reach: number, tiles: readonly Tile[]): number {
  return stepsFrom(maze, tiles).filter((steps) => steps > reach).length;
}

function boardOf(
  { kind, side }: Blueprint,
  isWall: (tile: Tile) => boolean,
  [start = 0, exit = 0, ...pieces]: readonly Tile[],
): Maze {
  const puzzle = { kind, pieces: pieces.sort((a, b) => a - b).map((tile) => ({ kind, tile })) };
  return makeMaze({ width: side, height: side, isWall, start, exits: [exit], puzzle });
}

/** Undefined if the board would be untidy, or have floor that is shut off. */
function flip({ hasPillars }: Blueprint, maze: Maze, tile: Tile): Maze | undefined {
  if (hasPillars && evens(maze, tile) !== 1) return undefined;
  const next = withFlipped(maze, tile);
  if (!isTidyAround(next, tile)) return undefined;
  const isShutOff = (steps: number, each: Tile) => steps < 0 && !isWall(next, each);
  return stepsFrom(next, [next.start]).some(isShutOff) ? undefined : next;
}

/** No square of four tiles is solid wall, or has two walls that touch only at a corner. */
function isTidyAround(maze: Maze, tile: Tile): boolean {
  const { width } = maze;
  return [tile, tile - 1, tile - width, tile - width - 1].every((corner) => {
    const [a, b, c, d] = [0, 1, width, width + 1].map((offset) => isWall(maze, corner + offset));
    return a !== d || b !== c || !(a || b);
  });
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
