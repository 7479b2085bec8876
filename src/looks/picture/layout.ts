import { type Grid, positionOf, type Tile } from '../../engine/maze/maze.js';
import type { Window } from '../../engine/maze/window.js';
import type { Rectangle } from './canvas.js';

/** Discord shows a picture no wider than this, and every pixel more makes someone wait. */
const USUAL_ROOM = 560;
/** A picture grows, as far as `MOST_ROOM`, before its tiles get smaller than this. */
const SMALL_TILE = 12;
export const MOST_ROOM = 765;
/** The most tiles across that a phone can still make out. */
export const LONGEST_LEGIBLE = 61;

const LARGEST_TILE = 48;
/** Tiles that are big enough for textures come in sizes that those divide evenly. */
const TILE_STEP = 6;

/** Room for a figure that is bigger than its tile on the maze's edge, in pixels. */
export const MARGIN = 16;

/** Where a window's tiles lie in a picture. */
export class Layout {
  readonly tileSize: number;
  readonly width: number;
  readonly height: number;

  /** `room` is the most pixels that either side of the window may take. */
  constructor(
    readonly grid: Grid,
    readonly window: Window,
    room?: number,
  ) {
    const longest = Math.max(window.width, window.height);
    const needed = Math.max(USUAL_ROOM, Math.min(MOST_ROOM, longest * SMALL_TILE));
    const fitting = Math.floor((room ?? needed) / longest);
    const size = Math.max(1, Math.min(LARGEST_TILE, fitting));
    this.tileSize = size < 2 * TILE_STEP ? size : size - (size % TILE_STEP);
    this.width = window.width * this.tileSize + 2 * MARGIN;
    this.height = window.height * this.tileSize + 2 * MARGIN;
  }

  placeOf(tile: Tile): Rectangle {
    const { row, column } = positionOf(this.grid, tile);
    const size = this.tileSize;
    const x = MARGIN + (column - this.window.left) * size;
    return { x, y: MARGIN + (row - this.window.top) * size, width: size, height: size };
  }
}
