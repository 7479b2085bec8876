import type { Game } from '../engine/game/game.js';
import { isSpoiled } from '../engine/game/spoiler.js';
import { parOf } from '../engine/par.js';
import { starsFor } from '../engine/puzzles/stars.js';

export const MOST_STARS = 3;

/** Undefined unless the game is a solved puzzle. */
export function starsOf(game: Game): number | undefined {
  const { maze, status, steps } = game;
  if (!maze.puzzle || status !== 'won') return undefined;
  return starsFor({ moves: steps, par: parOf(maze) ?? steps, helped: isSpoiled(game) });
}
