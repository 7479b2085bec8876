import { DIRECTIONS, LEFT_OF, RIGHT_OF } from '../maze/direction.js';
import { beside, isWall, type Maze, positionOf, type Tile, tileAt } from '../maze/maze.js';

const NEAR = [-1, 0, 1];

/** The eight tiles around, and each straight corridor with its sides and the wall at its end. */
export function visibleFrom(maze: Maze, eye: Tile): Tile[] {
  const { row, column } = positionOf(maze, eye);
  const tiles = NEAR.flatMap((down) =>
    NEAR.map((across) => tileAt(maze, row + down, column + across)),
  );
  for (const way of DIRECTIONS) {
    let tile = beside(maze, eye, way);
    for (; tile !== undefined && !isWall(maze, tile); tile = beside(maze, tile, way)) {
      tiles.push(tile, beside(maze, tile, LEFT_OF[way]), beside(maze, tile, RIGHT_OF[way]));
    }
    tiles.push(tile);
  }
  return tiles.filter((tile) => tile !== undefined);
}
