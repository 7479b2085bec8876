import { DIRECTIONS } from '../engine/maze/direction.js';
import { type Maze as EngineMaze, positionOf, stepFrom } from '../engine/maze/maze.js';
import { makePlainText } from '../engine/maze/plain-text.js';
import type { Maze, Tile } from './types.js';
import { oneOf, show } from './wording.js';

const wrapped = new WeakMap<Maze, EngineMaze>();

/** The engine's maze stays out of reach, and what a student passes is checked. */
export function wrap(inner: EngineMaze): Maze {
  const maze: Maze = Object.freeze({
    width: inner.width,
    height: inner.height,
    start: inner.start,
    exits: Object.freeze([...inner.exits]),
    stepFrom(tile, direction) {
      if (!DIRECTIONS.includes(direction)) {
        throw new TypeError(`${show(direction)} is not a direction. Use ${oneOf(DIRECTIONS)}.`);
      }
      return stepFrom(inner, checkTile(inner, tile), direction);
    },
    positionOf: (tile) => positionOf(inner, checkTile(inner, tile)),
    toString: () => makePlainText(inner),
  } satisfies Maze);
  wrapped.set(maze, inner);
  return maze;
}

export function unwrap(maze: Maze): EngineMaze {
  const inner = wrapped.get(maze);
  if (!inner) throw new TypeError('That is not a maze. Get one from readMaze() or generate().');
  return inner;
}

export function checkTile({ kinds }: EngineMaze, tile: Tile): Tile {
  if (Number.isInteger(tile) && tile >= 0 && tile < kinds.length) return tile;
  throw new TypeError(
    `${show(tile)} is not a tile. This maze's are the numbers from 0 to ${kinds.length - 1}.`,
  );
}
