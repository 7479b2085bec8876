import { type Maze, positionOf, type Tile } from '../maze/maze.js';
import { follow, type Window, windowAt, windowOn } from '../maze/window.js';
import { type Column, columnOf } from './column.js';
import type { Journal } from './solver.js';

/**
 * Where a board looks at each step. It is planned with the walk, so that a step is always drawn
 * alike, however it was reached.
 */
export type Camera =
  /** The top left tile of the window at each step of a rat. */
  | { readonly corners: Column }
  /** A flood leaps about, so it is watched from a few tiles, each for an equal share of its steps. */
  | { readonly stands: readonly Tile[] };

const STANDS = 4;
/** How many of a share's tiles are tried as its stand. */
const SAMPLES = 64;
/** How many rows and columns from a stand count as in view. */
const REACH = 10;

export function planCamera(maze: Maze, { steps, route }: Journal): Camera {
  const tiles = steps.map(({ tile }) => tile);
  if (route) return { stands: standsFor(maze, tiles) };
  let window = windowOn(maze, maze.start);
  const corners = tiles.map((tile) => {
    window = follow(window, maze, tile);
    return window.top * maze.width + window.left;
  });
  return { corners: columnOf(corners) };
}

export function shotAt(
  maze: Maze,
  { camera, tiles }: { camera: Camera; tiles: Column },
  step: number,
): { window: Window; focus: Tile } {
  if ('stands' in camera) {
    const share = Math.floor((step * STANDS) / Math.max(1, tiles.length - 1));
    const focus = camera.stands[Math.min(share, STANDS - 1)] ?? maze.start;
    return { window: windowOn(maze, focus), focus };
  }
  const { row, column } = positionOf(maze, camera.corners[step] ?? 0);
  return { window: windowAt(maze, row, column), focus: tiles[step] ?? maze.start };
}

/** From the start, by wherever the flood is busiest, to where it ends. */
function standsFor(maze: Maze, tiles: readonly Tile[]): Tile[] {
  const share = tiles.length / STANDS;
  const between = Array.from({ length: STANDS - 2 }, (_, before) => {
    const sampleAt = (sample: number) => Math.floor((before + 1 + sample / SAMPLES) * share);
    const samples = Array.from({ length: SAMPLES }, (_, sample) => tiles[sampleAt(sample)] ?? 0);
    return busiest(maze, samples);
  });
  return [maze.start, ...between, tiles.at(-1) ?? maze.start];
}

function busiest(maze: Maze, tiles: readonly Tile[]): Tile {
  const places = tiles.map((tile) => positionOf(maze, tile));
  const inView = places.map(
    (from) =>
      places.filter(
        (to) => Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column)) <= REACH,
      ).length,
  );
  return tiles[inView.indexOf(Math.max(...inView))] ?? maze.start;
}
