import { type ChosenMaze, mazeOf } from '../domain/saved.js';
import { withoutCode } from '../engine/codes/named-maze.js';
import { hasFog } from '../engine/game/game.js';
import { isSameMaze } from '../engine/maze/fingerprint.js';
import type { Problem } from '../engine/phrase.js';
import type { Caller } from './caller.js';
import type { Games } from './games/games.js';
import { deny } from './permission.js';

interface SolvingWish {
  readonly isPrivate: boolean;
  readonly chosen?: ChosenMaze;
  /** For when no maze is chosen and there is no game to take one from. */
  readonly fallback: ChosenMaze;
}

/** Settles which maze a run or a comparison shows, and whether the caller may show it here. */
export async function mazeToSolve(
  games: Games,
  caller: Caller,
  { isPrivate, chosen, fallback }: SolvingWish,
): Promise<ChosenMaze | Problem> {
  const shared = await games.current(caller, false);
  const own = isPrivate ? await games.current(caller, true) : undefined;
  const nearby = [own, shared].filter((game) => game !== undefined);
  const inPlay = nearby.filter((game) => game.status === 'playing');
  const solved = mazeOf(
    chosen ?? [...inPlay, ...nearby].find(({ maze }) => !maze.puzzle) ?? fallback,
  );

  const rivals = inPlay.filter((game) => isSameMaze(game.maze, solved.maze));
  for (const game of rivals.filter((each) => !isPrivate || hasFog(each))) {
    const denial = deny(caller, hasFog(game) ? 'spoil-fog' : 'spoil-game', game);
    if (denial) return denial;
  }
  return rivals.some(hasFog) ? { ...solved, ...withoutCode(solved) } : solved;
}
