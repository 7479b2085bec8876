import { type Grid, positionOf, type Tile } from './maze.js';

/** The part of a maze that is shown. */
export interface Window extends Grid {
  readonly top: number;
  readonly left: number;
}

/** The most that a phone shows without wrapping. */
const BOARD: Grid = { width: 28, height: 25 };

/** The window scrolls when what it follows comes closer than this to its edge. */
const MARGIN = 4;

export function wholeOf({ width, height }: Grid): Window {
  return { top: 0, left: 0, width, height };
}

export function windowAt(grid: Grid, top: number, left: number, most = BOARD): Window {
  const width = Math.min(grid.width, most.width);
  return { top, left, width, height: Math.min(grid.height, most.height) };
}

export function windowOn(grid: Grid, tile: Tile, most = BOARD): Window {
  return follow(windowAt(grid, 0, 0, most), grid, tile);
}

/** It jumps to centre the tile rather than creeping, so the picture mostly holds still. */
export function follow(window: Window, grid: Grid, tile: Tile): Window {
  const { row, column } = positionOf(grid, tile);
  const top = scroll(window.top, window.height, grid.height, row);
  const left = scroll(window.left, window.width, grid.width, column);
  return top === window.top && left === window.left ? window : { ...window, top, left };
}

function scroll(first: number, shown: number, whole: number, target: number): number {
  if (target >= first + MARGIN && target < first + shown - MARGIN) return first;
  return Math.max(0, Math.min(whole - shown, target - Math.floor(shown / 2)));
}
