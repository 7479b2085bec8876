import { isExit, type Maze, openNeighbours, type Tile } from './maze.js';

/** For each tile reached, the tile it was reached from; the first tile has null. */
export type CameFrom = ReadonlyMap<Tile, Tile | null>;

/** Steps from the nearest origin to every tile that `neighbours` leads to, nearest first. */
export function distancesFrom(
  origins: readonly Tile[],
  neighbours: (tile: Tile) => readonly Tile[],
): Map<Tile, number> {
  const distances = new Map(origins.map((origin) => [origin, 0]));
  // A Map visits entries added while it is iterated, so it is its own queue.
  for (const [tile, distance] of distances) {
    for (const next of neighbours(tile)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function routeTo(end: Tile, cameFrom: CameFrom): Tile[] {
  const route: Tile[] = [];
  for (let tile: Tile | null = end; tile !== null; tile = cameFrom.get(tile) ?? null) {
    route.push(tile);
  }
  return route.reverse();
}

/** The tiles from the start to the nearest exit, both included; null if none can be reached. */
export function shortestRoute(maze: Maze): Tile[] | null {
  const cameFrom = new Map<Tile, Tile | null>([[maze.start, null]]);
  for (const tile of cameFrom.keys()) {
    if (isExit(maze, tile)) return routeTo(tile, cameFrom);
    for (const next of openNeighbours(maze, tile)) {
      if (!cameFrom.has(next)) cameFrom.set(next, tile);
    }
  }
  return null;
}

export function shortestSteps(maze: Maze): number | null {
  const route = shortestRoute(maze);
  return route && route.length - 1;
}
