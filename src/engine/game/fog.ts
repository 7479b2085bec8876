import { OFFSET } from '../maze/direction.js';
import { isWall, type Maze, positionOf, type Tile } from '../maze/maze.js';
import type { TileSet } from '../maze/tile-set.js';

const NEAR = [-1, 0, 1];

/**
 * Adds what is seen from each tile of a path: the eight tiles around it, and each straight
 * corridor with its sides and the wall at its end.
 */
export function seenAlong(maze: Maze, seen: TileSet, path: readonly Tile[]): TileSet {
  const { width, height } = maze;
  return seen.withEach((add) => {
    const see = (row: number, column: number) => {
      const isInside = row >= 0 && row < height && column >= 0 && column < width;
      if (isInside) add(row * width + column);
      return isInside && !isWall(maze, row * width + column);
    };
    for (const eye of new Set(path)) {
      const here = positionOf(maze, eye);
      for (const down of NEAR)
        for (const across of NEAR) see(here.row + down, here.column + across);
      for (const { row: down, column: across } of Object.values(OFFSET)) {
        let [row, column] = [here.row + down, here.column + across];
        for (; see(row, column); row += down, column += across) {
          see(row + across, column + down);
          see(row - across, column - down);
        }
      }
    }
  });
}
