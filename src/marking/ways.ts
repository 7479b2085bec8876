import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, type Maze, type Tile } from '../engine/maze/maze.js';
import { distancesFrom } from '../engine/maze/routes.js';
import type { Move } from '../engine/rules/rules.js';

// These ignore walls: a mark on one must come out as a move into it.

export function tilesAround(maze: Maze, tile: Tile): Tile[] {
  return DIRECTIONS.flatMap((way) => beside(maze, tile, way) ?? []);
}

/** Steps from a tile to each that it is joined to by these tiles. */
export function distancesOver(maze: Maze, from: Tile, over: ReadonlySet<Tile>): Map<Tile, number> {
  return distancesFrom([from], (tile) => tilesAround(maze, tile).filter((next) => over.has(next)));
}

/** A shortest way over these tiles, without its first. Undefined if they don't join its ends. */
export function wayOver(maze: Maze, from: Tile, to: Tile, over: ReadonlySet<Tile>) {
  const distances = distancesOver(maze, to, over);
  const way: Tile[] = [];
  for (let tile = from, left = distances.get(from) ?? 0; left > 0; left--) {
    tile = tilesAround(maze, tile).find((next) => distances.get(next) === left - 1) ?? to;
    way.push(tile);
  }
  return distances.has(from) ? way : undefined;
}

export function movesThrough(maze: Maze, tiles: readonly Tile[]): Move[] {
  return tiles
    .slice(1)
    .flatMap((tile, before) =>
      DIRECTIONS.filter((way) => beside(maze, tiles[before] ?? tile, way) === tile),
    );
}

/** Counted from 1, as an editor does. */
export function placeOf(maze: Maze, tile: Tile): string {
  return `row ${Math.floor(tile / maze.width) + 1}, column ${(tile % maze.width) + 1}`;
}
