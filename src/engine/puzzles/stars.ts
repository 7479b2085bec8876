import type { Game } from '../game/game.js';
import { isSpoiled } from '../game/spoiler.js';
import { parOf } from '../par.js';

type Stars = 1 | 2 | 3;

interface Win {
  readonly moves: number;
  readonly par: number;
  readonly helped: boolean;
}

export function starsFor({ moves, par, helped }: Win): Stars {
  if (moves <= par && !helped) return 3;
  return moves <= 1.5 * par ? 2 : 1;
}

export const MOST_STARS = 3;

/** Undefined unless the game is a solved puzzle. */
export function starsOf(game: Game): number | undefined {
  const { maze, status, steps } = game;
  if (!maze.puzzle || status !== 'won') return undefined;
  return starsFor({ moves: steps, par: parOf(maze) ?? steps, helped: isSpoiled(game) });
}
