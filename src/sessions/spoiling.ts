import type { Posted } from '../domain/posted.js';
import { type NamedMaze, withoutCode } from '../engine/codes/named-maze.js';
import { hasFog } from '../engine/game/game.js';
import { isSameMaze } from '../engine/maze/fingerprint.js';
import type { Refusal } from '../refusal.js';
import type { StoredGame } from '../storage/game-store.js';
import type { Caller } from './caller.js';
import type { Games } from './games.js';
import { deny } from './permission.js';

export interface ShowingWish {
  readonly isPrivate: boolean;
  readonly named?: NamedMaze;
  /** For when no maze is named and there is no game to take one from. */
  readonly fallback: NamedMaze;
}

/** Leave to show a solution of a maze. */
export interface Showing {
  readonly named: NamedMaze;
  /** Call it once the solution is up, to mark the games that it helps. */
  shown(posted: Posted): Promise<void>;
}

/** Settles which maze a run or a comparison shows, and whether the caller may show it here. */
export async function askToShow(
  games: Games,
  caller: Caller,
  wish: ShowingWish,
  now: number,
): Promise<Showing | Refusal> {
  const shared = await games.current(caller, false);
  const own = wish.isPrivate ? await games.current(caller, true) : undefined;
  const named = wish.named ?? own ?? shared ?? wish.fallback;
  const inPlay = [shared, own].filter(
    (game): game is StoredGame => game?.status === 'playing' && isSameMaze(game.maze, named.maze),
  );
  const spoiled = (isPrivate: boolean) =>
    inPlay.filter((game) => !isPrivate || game.isPrivate || hasFog(game));

  for (const game of spoiled(wish.isPrivate)) {
    const denial = deny(caller, hasFog(game) ? 'spoil-fog' : 'spoil-game', game, now);
    if (denial) return denial;
  }
  return {
    named: inPlay.some(hasFog) ? withoutCode(named) : named,
    async shown(posted) {
      for (const game of spoiled(posted.isPrivate)) await games.spoil(game.id);
    },
  };
}
