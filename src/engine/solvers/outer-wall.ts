import { DIRECTIONS } from '../maze/direction.js';
import { beside, type Maze, openNeighbours, positionOf, type Tile, tileAt } from '../maze/maze.js';
import { distancesFrom } from '../maze/routes.js';

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));

/**
 * Whether a rat that walked these tiles has been all along the outer wall, and not round an
 * island: a wall that the outer one doesn't join. The exit is on one if that is its nearest wall.
 */
export function isHeldByOuterWall(maze: Maze, walked: ReadonlySet<Tile>): boolean {
  const floor = distancesFrom([maze.start], (tile) => openNeighbours(maze, tile));
  const isSolid = (tile?: Tile): tile is Tile => tile !== undefined && !floor.has(tile);
  const rim = [...maze.kinds.keys()].filter(
    (tile) => isSolid(tile) && sides(maze, tile).includes(undefined),
  );
  const outer = distancesFrom(rim, (tile) => around(maze, tile).filter(isSolid));
  const isOuter = (tile?: Tile) => tile === undefined || outer.has(tile);
  const isIsland = (tile?: Tile) => isSolid(tile) && !isOuter(tile);

  const isMissed = (tile: Tile) => !walked.has(tile) && sides(maze, tile).some(isOuter);
  if ([...floor.keys()].some(isMissed)) return false;

  const exits = maze.exits.filter((exit) => floor.has(exit));
  const outward = [...distancesFrom(exits, (tile) => openNeighbours(maze, tile)).keys()];
  const shore = outward.find((tile) => openNeighbours(maze, tile).length < DIRECTIONS.length);
  return !sides(maze, shore ?? maze.start).some(isIsland);
}

/** Undefined stands for the outside of the grid. */
function sides(maze: Maze, tile: Tile): (Tile | undefined)[] {
  return DIRECTIONS.map((direction) => beside(maze, tile, direction));
}

/** Walls that touch at a corner are joined, since no rat can pass between them. */
function around(maze: Maze, tile: Tile): (Tile | undefined)[] {
  const { row, column } = positionOf(maze, tile);
  return AROUND.map(({ down, right }) => tileAt(maze, row + down, column + right));
}
