import { DIRECTIONS, LEFT_OF, RIGHT_OF } from '../maze/direction.js';
import { beside, isWall, type Maze, positionOf, type Tile, tileAt } from '../maze/maze.js';
import type { TileSet } from '../maze/tile-set.js';

const NEAR = [-1, 0, 1];

/**
 * Adds what is seen from each tile of a path: the eight tiles around it, and each straight
 * corridor with its sides and the wall at its end.
 */
export function seenAlong(maze: Maze, seen: TileSet, path: readonly Tile[]): TileSet {
  const tiles: (Tile | undefined)[] = [];
  // A line of sight that joins an earlier one sees nothing new, which keeps a long path cheap.
  const lookedFrom = new Uint8Array(path.length > 1 ? maze.kinds.length : 0);
  for (const eye of path) {
    const { row, column } = positionOf(maze, eye);
    for (const down of NEAR) {
      for (const across of NEAR) tiles.push(tileAt(maze, row + down, column + across));
    }
    for (const [index, way] of DIRECTIONS.entries()) {
      let tile = beside(maze, eye, way);
      for (; tile !== undefined && !isWall(maze, tile); tile = beside(maze, tile, way)) {
        const looks = lookedFrom[tile] ?? 0;
        if (looks & (1 << index)) break;
        lookedFrom[tile] = looks | (1 << index);
        tiles.push(tile, beside(maze, tile, LEFT_OF[way]), beside(maze, tile, RIGHT_OF[way]));
      }
      tiles.push(tile);
    }
  }
  return seen.with(tiles.filter((tile) => tile !== undefined));
}
