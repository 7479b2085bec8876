import { isWall, type Maze, makeMaze, positionOf, type Tile } from '../engine/maze/maze.js';
import { stepsFrom } from '../engine/maze/routes.js';
import type { Pointer } from './legend.js';
import type { Sheet } from './sheet.js';

/** A candidate for the start or the exit. */
export interface End {
  readonly pointer: Pointer;
  readonly tiles: readonly Tile[];
  /** How much the file suggests that an end is here. */
  readonly belief: number;
}

/** What is open under one choice of walls. */
export interface Floor {
  /** With no ends to speak of. */
  readonly maze: Maze;
  readonly tiles: readonly Tile[];
}

/** Each multiplies a measure from 0 to 1. */
const WEIGHT = {
  solvable: 3,
  longRoute: 2,
  connected: 3,
  readingOrder: 0.3,
  corridors: 2,
  balanced: 3,
  walledIn: 2,
};
/** How much custom speaks for a symbol as the wall. */
const AS_WALL: Readonly<Record<string, number>> = { '#': 3, '█': 3, '1': 0.3, '.': -3 };

export function floorOf(sheet: Sheet, wall: readonly string[]): Floor {
  const walls = new Set<string | undefined>(wall);
  const isShut = (tile: Tile) => walls.has(sheet.symbols[tile]);
  const tiles = [...sheet.symbols.keys()].filter((tile) => !isShut(tile));
  return { tiles, maze: makeMaze({ ...sheet, start: tiles[0] ?? 0, exits: [], isWall: isShut }) };
}

/** How much a choice of walls looks like a maze's, wherever its ends may be. */
export function wallsScore(
  { width, height, border }: Sheet,
  { maze, tiles }: Floor,
  wall: readonly string[],
): number {
  const square = [1, width, width + 1];
  const inRooms = tiles.filter(
    (tile) =>
      (tile + 1) % width > 0 &&
      tile < width * (height - 1) &&
      !square.some((step) => isWall(maze, tile + step)),
  );
  return (
    WEIGHT.corridors * (1 - inRooms.length / (tiles.length || 1)) +
    WEIGHT.balanced * (1 - Math.abs((2 * tiles.length) / (width * height) - 1)) +
    (WEIGHT.walledIn * border.filter((tile) => isWall(maze, tile)).length) / border.length +
    wall.reduce((sum, symbol) => sum + (AS_WALL[symbol] ?? 0), 0)
  );
}

/** For each exit, how much the way to it from the start looks like a maze's. */
export function endsScorer(
  { maze, tiles }: Floor,
  start: End,
  isUpwards: boolean,
): (exit: End) => number {
  const steps = stepsFrom(maze, start.tiles.slice(0, 1));
  const reached = steps.reduce((count, step) => count + Number(step >= 0), 0);
  const across = maze.width + maze.height - 2;
  const orderOf = ({ tiles: [tile = 0] }: End) => {
    const { row, column } = positionOf(maze, tile);
    return isUpwards ? -row : row + column;
  };
  return (exit) => {
    const routes = exit.tiles.map((tile) => steps[tile] ?? -1).filter((step) => step >= 0);
    const length = routes.reduce((least, step) => Math.min(least, step / across), 1);
    return (
      start.belief +
      exit.belief +
      (routes.length > 0 ? WEIGHT.solvable + WEIGHT.longRoute * length : 0) +
      (WEIGHT.connected * reached) / (tiles.length || 1) +
      WEIGHT.readingOrder * Number(orderOf(start) < orderOf(exit))
    );
  };
}
