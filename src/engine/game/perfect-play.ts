import { type Maze, openNeighbours, type Tile } from '../maze/maze.js';
import { distancesFrom } from '../maze/routes.js';
import { bestLine } from '../search.js';
import { movesOfPress, newGame, play, type Stride } from './game.js';

/** How many presses a game takes if none is wasted; null if it can't be won. */
export function perfectPresses(maze: Maze, stride: Stride): number | null {
  const line = bestLine(maze);
  if (!line) return null;
  let game = newGame(maze, { stride });
  let presses = 0;
  for (let move = line[0]; move; move = line[game.steps]) {
    const length = movesOfPress(game, move).length;
    game = play(game, line.slice(game.steps, game.steps + length)).game;
    presses++;
  }
  return presses;
}

const distancesToExit = new WeakMap<Maze, Map<Tile, number>>();

/** In a plain maze, how much of the way out is behind someone who stands there: from 0 to 1. */
export function progressAt(maze: Maze, tile: Tile): number {
  const distances =
    distancesToExit.get(maze) ?? distancesFrom(maze.exits, (each) => openNeighbours(maze, each));
  distancesToExit.set(maze, distances);
  return Math.max(0, 1 - (distances.get(tile) ?? 0) / (distances.get(maze.start) ?? 1));
}
