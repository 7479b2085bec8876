import { isWall, makeMaze, positionOf, type Tile } from '../engine/maze/maze.js';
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

/** Each multiplies a measure from 0 to 1. */
const WEIGHT = {
  corridors: 2,
  balanced: 3,
  walledIn: 2,
  connected: 3,
  solvable: 3,
  long: 2,
  inOrder: 0.3,
};
/** How much custom speaks for a symbol as the wall. */
const AS_WALL: Readonly<Record<string, number>> = { '#': 3, '█': 3, '|': 3, '1': 0.3, '.': -3 };

/**
 * How much a reading looks like a maze. It takes the walls, the start and the exit in turn, so
 * that each start is searched from once.
 */
export function scorer(sheet: Sheet, wall: readonly string[], floor: readonly Tile[]) {
  const { width, height, border, symbols, isUpwards } = sheet;
  const isShut = (tile: Tile) => wall.includes(symbols[tile] ?? '');
  const maze = makeMaze({ width, height, isWall: isShut, start: floor[0] ?? 0, exits: [] });
  const isInRoom = (tile: Tile) =>
    (tile + 1) % width > 0 &&
    tile < width * (height - 1) &&
    ![1, width, width + 1].some((step) => isWall(maze, tile + step));
  const orderOf = ({ tiles: [tile = 0] }: End) => {
    const { row, column } = positionOf(sheet, tile);
    return isUpwards ? -row : row + column;
  };

  const ofWalls =
    WEIGHT.corridors * (1 - floor.filter(isInRoom).length / floor.length) +
    WEIGHT.balanced * (1 - Math.abs((2 * floor.length) / symbols.length - 1)) +
    WEIGHT.walledIn * (border.filter(isShut).length / border.length) +
    wall.reduce((sum, symbol) => sum + (AS_WALL[symbol] ?? 0), 0);
  return (start: End) => {
    const steps = stepsFrom(maze, start.tiles.slice(0, 1));
    const reached = steps.filter((step) => step >= 0).length;
    const ofStart = start.belief + WEIGHT.connected * (reached / floor.length);
    return (exit: End) => {
      const routes = exit.tiles.map((tile) => steps[tile] ?? -1).filter((step) => step >= 0);
      const long = routes.reduce((least, step) => Math.min(least, step / (width + height - 2)), 1);
      const ofRoute = routes.length > 0 ? WEIGHT.solvable + WEIGHT.long * long : 0;
      const ofExit = exit.belief + WEIGHT.inOrder * Number(orderOf(start) < orderOf(exit));
      return ofWalls + ofStart + ofRoute + ofExit;
    };
  };
}
