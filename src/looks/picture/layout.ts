import { type Grid, positionOf, type Tile } from '../../engine/maze/maze.js';
import type { Window } from '../../engine/maze/window.js';
import type { Rectangle } from './canvas.js';

const LARGEST_TILE = 48;

/** Room for a figure that is bigger than its tile on the maze's edge, in pixels. */
export const MARGIN = 16;

/** Where a window's tiles lie in a picture. */
export class Layout {
  readonly tileSize: number;
  readonly width: number;
  readonly height: number;

  /** `room` is the most pixels that either side of the window may take. */
  constructor(
    private readonly grid: Grid,
    readonly window: Window,
    room: number,
  ) {
    const fitting = Math.floor(room / Math.max(window.width, window.height));
    this.tileSize = Math.max(1, Math.min(LARGEST_TILE, fitting));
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
