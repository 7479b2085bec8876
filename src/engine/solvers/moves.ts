import { DIRECTIONS } from '../maze/direction.js';
import { beside, type Maze } from '../maze/maze.js';
import type { Move } from '../rules/rules.js';
import { lastStepOf, stepAt, type Walk } from './walk.js';

/** The moves that a player would make to follow a rat, or the route that a flood found. */
export function movesOf(maze: Maze, walk: Walk): Move[] {
  const { route, tiles, line } = walk;
  if (route) {
    return [...route.subarray(1)].flatMap((tile, before) =>
      DIRECTIONS.filter((way) => beside(maze, route[before] ?? tile, way) === tile),
    );
  }
  return Array.from({ length: lastStepOf(walk) }, (_, before) => {
    const { tile, heading } = stepAt(walk, before + 1);
    // A hole can put the rat back where it stood.
    const hasMoved = tile !== tiles[before] || Boolean(line?.[before + 1]?.path.length);
    return heading && hasMoved ? heading : 'wait';
  });
}

/** As `rrdd`, which `parseMoves` reads back. */
export function spellMoves(moves: readonly Move[]): string {
  return moves.map(([letter]) => letter).join('');
}
