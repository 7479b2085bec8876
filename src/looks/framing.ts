import { type Grid, type Position, positionOf, type Tile } from '../engine/maze/maze.js';
import { type Window, windowAt } from '../engine/maze/window.js';

/** As near to centred as the maze's edges allow. */
export function windowAround(grid: Grid, { row, column }: Position, most: Grid): Window {
  const first = (middle: number, shown: number, whole: number) =>
    Math.max(0, Math.min(whole - shown, middle - Math.floor(shown / 2)));
  const top = first(row, most.height, grid.height);
  return windowAt(grid, top, first(column, most.width, grid.width), most);
}

export function rowsOf(grid: Grid, { top, left, width, height }: Window): Tile[][] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (top + row) * grid.width + left + column),
  );
}

export function isInView(grid: Grid, { top, left, width, height }: Window, tile: Tile): boolean {
  const { row, column } = positionOf(grid, tile);
  return row >= top && row < top + height && column >= left && column < left + width;
}
