import { isExit, type Maze, openNeighbours, type Tile } from './maze.js';

const UNREACHED = -1;

/** The tiles that a search has reached, each with the tile that it was reached from. */
export class Reached {
  readonly #cameFrom: Int32Array;

  constructor(private readonly maze: Maze) {
    this.#cameFrom = new Int32Array(maze.kinds.length).fill(UNREACHED);
    this.add(maze.start, maze.start);
  }

  has(tile: Tile): boolean {
    return this.#cameFrom[tile] !== UNREACHED;
  }

  add(tile: Tile, from: Tile): void {
    this.#cameFrom[tile] = from;
  }

  /** The open tiles next to this one that are not reached yet. */
  newAround(tile: Tile): Tile[] {
    return openNeighbours(this.maze, tile).filter((next) => !this.has(next));
  }

  /** From the start, both ends included. */
  routeTo(end: Tile): Tile[] {
    const { start } = this.maze;
    const route: Tile[] = [];
    for (let tile = end; tile !== start; tile = this.#cameFrom[tile] ?? start) route.push(tile);
    return [start, ...route.reverse()];
  }
}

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

/** For each tile, the steps on foot from the nearest origin; -1 for walls and what they shut off. */
export function stepsFrom(maze: Maze, origins: readonly Tile[]): number[] {
  const steps = new Array<number>(maze.kinds.length).fill(UNREACHED);
  for (const origin of origins) steps[origin] = 0;
  const queue = [...origins];
  for (const tile of queue) {
    for (const next of openNeighbours(maze, tile)) {
      if (steps[next] !== UNREACHED) continue;
      steps[next] = (steps[tile] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The tiles from the start to the nearest exit, both included; null if none can be reached. */
export function shortestRoute(maze: Maze): Tile[] | null {
  const reached = new Reached(maze);
  const queue = [maze.start];
  for (const tile of queue) {
    if (isExit(maze, tile)) return reached.routeTo(tile);
    for (const next of reached.newAround(tile)) {
      reached.add(next, tile);
      queue.push(next);
    }
  }
  return null;
}

export function shortestSteps(maze: Maze): number | null {
  const route = shortestRoute(maze);
  return route && route.length - 1;
}
