import { isFogged } from '../../domain/mode.js';
import { type ChosenMaze, mazeOf, type SavedGame } from '../../domain/saved.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import { isSameMaze } from '../../engine/maze/fingerprint.js';
import type { Maze } from '../../engine/maze/maze.js';
import type { Caller } from '../caller.js';
import type { Challenges } from '../challenges/challenges.js';
import type { Games } from '../games/games.js';
import { type Denial, deny } from '../permission.js';

/** A wish to show the way through a maze: as a run, a comparison or a race. */
interface Showing {
  readonly maze: Maze;
  readonly isPrivate: boolean;
}

interface SolvingWish {
  readonly isPrivate: boolean;
  readonly chosen?: ChosenMaze;
  /** For when no maze is chosen and there is no game to take one from. */
  readonly fallback: ChosenMaze;
}

/** The one rule for whether the caller may show a solution here. */
export async function denySpoiling(
  { games, challenges }: { readonly games: Games; readonly challenges: Challenges },
  caller: Caller,
  showing: Showing,
): Promise<Denial | undefined> {
  const denial = await denySpoilingGame(games, caller, showing);
  return denial || showing.isPrivate ? denial : challenges.denySpoiling(caller, showing.maze);
}

async function denySpoilingGame(games: Games, caller: Caller, { maze, isPrivate }: Showing) {
  const game = await games.current(caller, false);
  if (!game || !isSameMaze(game.maze, maze)) return undefined;
  if (isFogged(game)) return deny(caller, 'spoil-fog', game);
  return isPrivate || !isInPlay(game) ? undefined : deny(caller, 'spoil-game', game);
}

/** Settles which maze a run or a comparison shows, and under what name. */
export async function mazeToSolve(
  games: Games,
  caller: Caller,
  { isPrivate, chosen, fallback }: SolvingWish,
): Promise<ChosenMaze> {
  const shared = await games.current(caller, false);
  const own = isPrivate ? await games.current(caller, true) : undefined;
  const nearby = [own, shared].filter((game) => game !== undefined);
  const solved = mazeOf(
    chosen ?? [...nearby.filter(isInPlay), ...nearby].find(({ maze }) => !maze.puzzle) ?? fallback,
  );
  const isInFog = nearby.some((game) => isFogged(game) && isSameMaze(game.maze, solved.maze));
  return isInFog ? { ...solved, ...withoutCode(solved) } : solved;
}

function isInPlay({ status }: SavedGame): boolean {
  return status === 'playing';
}
