import { type Maze, openNeighbours, type Tile } from '../maze/maze.js';
import { distancesFrom, shortestRoute } from '../maze/routes.js';

/** How many tiles a wrong turn must lead on for to make its junction a real choice. */
const MISLEADING_DEPTH = 4;

/** The junctions on the shortest route at which a wrong turn is not seen to be wrong at once. */
export function realChoices(maze: Maze): number {
  const route = new Set(shortestRoute(maze));
  const offRoute = (tile: Tile) => openNeighbours(maze, tile).filter((next) => !route.has(next));
  const misleads = (tile: Tile) =>
    [...distancesFrom([tile], offRoute).values()].includes(MISLEADING_DEPTH);
  return [...route].filter(misleads).length;
}
