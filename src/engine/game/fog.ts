import { OFFSET } from '../maze/direction.js';
import { isWall, type Maze, positionOf, type Tile } from '../maze/maze.js';
import type { TileSet } from '../maze/tile-set.js';

const NEAR = [-1, 0, 1];
const WAYS = Object.values(OFFSET);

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
    // Everyone on one straight stretch sees the same along it, which keeps a long path cheap.
    const lookedAlong = new Uint8Array(path.length > 1 ? width * height : 0);
    for (const eye of path) {
      const here = positionOf(maze, eye);
      for (const down of NEAR)
        for (const across of NEAR) see(here.row + down, here.column + across);
      const looked = lookedAlong[eye] ?? 0;
      for (const { row: down, column: across } of WAYS) {
        const axis = down === 0 ? 1 : 2;
        if (looked & axis) continue;
        let [row, column] = [here.row + down, here.column + across];
        for (; see(row, column); row += down, column += across) {
          const tile = row * width + column;
          lookedAlong[tile] = (lookedAlong[tile] ?? 0) | axis;
          see(row + across, column + down);
          see(row - across, column - down);
        }
      }
    }
  });
}
