import { DIRECTIONS, OFFSET } from '../maze/direction.js';
import {
  type Grid,
  type Maze,
  makeMaze,
  openNeighbours,
  positionOf,
  type Tile,
  tileAt,
} from '../maze/maze.js';
import { distancesFrom, shortestRoute } from '../maze/routes.js';
import type { RandomBelow } from '../seeded-random.js';

/** How many tiles a wrong turn must lead on for to make its junction a real choice. */
const MISLEADING_DEPTH = 4;

/** A maze with no loops. Cells lie on odd rows and columns, with a wall or a door between. */
export function growTree({ width, height }: Grid, below: RandomBelow): Maze {
  const grid = { width, height };
  const firstCell = width + 1;
  const open = new Set([firstCell]);
  const growing = [firstCell];
  while (growing.length > 0) {
    // Mostly the newest cell, for winding corridors; sometimes any, for side branches.
    const index = below(4) < 3 ? growing.length - 1 : below(growing.length);
    const cell = growing[index] ?? firstCell;
    const closed = cellsAround(grid, cell).filter((next) => !open.has(next));
    const next = closed.length > 0 ? closed[below(closed.length)] : undefined;
    if (next === undefined) {
      growing.splice(index, 1);
    } else {
      open.add((cell + next) / 2).add(next);
      growing.push(next);
    }
  }
  const exit = width * (height - 1) - 1;
  return makeMaze({ ...grid, isWall: (tile) => !open.has(tile), start: width, exits: [exit] });
}

export function cellsAround(grid: Grid, cell: Tile): Tile[] {
  const { row, column } = positionOf(grid, cell);
  return DIRECTIONS.map((way) =>
    tileAt(grid, row + 2 * OFFSET[way].row, column + 2 * OFFSET[way].column),
  ).filter((next) => next !== undefined);
}

/** The junctions on the shortest route at which a wrong turn is not seen to be wrong at once. */
export function realChoices(maze: Maze): number {
  const route = new Set(shortestRoute(maze));
  const offRoute = (tile: Tile) => openNeighbours(maze, tile).filter((next) => !route.has(next));
  const misleads = (tile: Tile) =>
    [...distancesFrom([tile], offRoute).values()].includes(MISLEADING_DEPTH);
  return [...route].filter(misleads).length;
}
