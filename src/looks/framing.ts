import { type Grid, type Position, positionOf, type Tile } from '../engine/maze/maze.js';
import { type Window, windowAt } from '../engine/maze/window.js';

/** As near to centred as the maze's edges allow. */
export function windowAround(grid: Grid, { row, column }: Position, most: Grid): Window {
  const first = (middle: number, shown: number, whole: number) =>
    Math.max(0, Math.min(whole - shown, middle - Math.floor(shown / 2)));
  const top = first(row, most.height, grid.height);
  return windowAt(grid, top, first(column, most.width, grid.width), most);
}

/** Row by row. */
export function tilesIn(grid: Grid, { top, left, width, height }: Window): Tile[] {
  const tiles: Tile[] = [];
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) tiles.push(row * grid.width + column);
  }
  return tiles;
}

export function isInView(grid: Grid, { top, left, width, height }: Window, tile: Tile): boolean {
  const { row, column } = positionOf(grid, tile);
  return row >= top && row < top + height && column >= left && column < left + width;
}
