import type { Direction } from '../../engine/maze/direction.js';
import {
  isExit,
  isWall,
  type Maze,
  positionOf,
  stepFrom,
  type Tile,
} from '../../engine/maze/maze.js';
import type { Step } from '../../engine/solvers/solver.js';
import type { Trace } from '../../engine/solvers/trace.js';
import { Canvas, type Rectangle, shrink } from './canvas.js';
import { drawFigure, EXIT, OVERHANG, RAT, START } from './figures.js';
import { drawRouteLink, drawSpent } from './marks.js';
import { INK } from './palette.js';

const LARGEST_TILE = 150;
/** Shows where a maze with no border of its own ends. */
const OUTLINE = 2;
/** More chequered flags than this would bury the maze, so its exits are then plain tiles. */
const MOST_FLAGS = 32;

/** Paints the states of one maze, with a margin of `OVERHANG` for the figures on its border. */
export class MazePainter {
  readonly #tileSize: number;
  readonly #bare: Canvas;

  /** `room` is the most pixels that either side of the maze may take. */
  constructor(
    private readonly maze: Maze,
    room: number,
  ) {
    const fitting = Math.floor(room / Math.max(maze.width, maze.height));
    this.#tileSize = Math.max(1, Math.min(LARGEST_TILE, fitting));
    const width = maze.width * this.#tileSize + 2 * OVERHANG;
    const height = maze.height * this.#tileSize + 2 * OVERHANG;
    this.#bare = new Canvas(width, height, INK.card);
    this.#bare.fill(shrink({ x: 0, y: 0, width, height }, OVERHANG - OUTLINE), INK.wall);
    for (const tile of maze.kinds.keys()) this.#paintBare(tile);
  }

  paint(trace: Trace): Canvas {
    const { maze } = this;
    const canvas = this.#bare.copy();
    for (let tile = 0; tile < maze.kinds.length; tile++) {
      if (trace.markAt(tile) === 'spent') drawSpent(canvas, this.#placeOf(tile));
    }
    let previous = this.#placeOf(maze.start);
    for (const tile of trace.route) {
      const place = this.#placeOf(tile);
      drawRouteLink(canvas, previous, place);
      previous = place;
    }
    this.#paintFigures(canvas, trace.step);
    return canvas;
  }

  #paintFigures(canvas: Canvas, { tile, heading }: Step): void {
    const { start, exits } = this.maze;
    for (const exit of exits.length <= MOST_FLAGS ? exits : []) {
      // The rat would be hard to make out on a chequer.
      const isUnderRat = heading && exit === tile;
      if (!isUnderRat) drawFigure(canvas, EXIT, this.#placeOf(exit));
    }
    drawFigure(canvas, START, this.#placeOf(start));
    if (heading) drawFigure(canvas, RAT[heading], this.#placeOf(tile));
  }

  #paintBare(tile: Tile): void {
    const place = this.#placeOf(tile);
    if (!isWall(this.maze, tile)) {
      this.#bare.fill(place, isExit(this.maze, tile) ? INK.exit : INK.floor);
      return;
    }
    const isOpen = (way: Direction) => stepFrom(this.maze, tile, way) !== undefined;
    const top = { ...place, height: Math.floor(place.height / 12) };
    const footHeight = Math.floor(place.height / 6);
    const foot = { ...place, y: place.y + place.height - footHeight, height: footHeight };
    this.#bare.fill(place, INK.wall);
    if (isOpen('up')) this.#bare.fill(top, INK.wallTop);
    if (isOpen('down')) this.#bare.fill(foot, INK.wallFoot);
  }

  #placeOf(tile: Tile): Rectangle {
    const { row, column } = positionOf(this.maze, tile);
    const size = this.#tileSize;
    return { x: OVERHANG + column * size, y: OVERHANG + row * size, width: size, height: size };
  }
}
