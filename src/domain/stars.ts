import type { Game } from '../engine/game/game.js';
import { parOf } from '../engine/par.js';
import { starsFor } from '../engine/puzzles/stars.js';

export const MOST_STARS = 3;

/** Undefined unless the game is a solved puzzle. */
export function starsOf({ maze, status, steps, helped }: Game): number | undefined {
  if (!maze.puzzle || status !== 'won') return undefined;
  return starsFor({ moves: steps, par: parOf(maze) ?? steps, helped });
}
