import { randomInt } from 'node:crypto';
import { inventCode, parseRecipe } from '../engine/codes/code.js';
import { mazeOfCode, type NamedMaze } from '../engine/codes/named-maze.js';
import { sizedRecipe } from '../engine/codes/sizes.js';
import { hasFog, movesOfPress, newGame, play, type Turn } from '../engine/game/game.js';
import type { Direction } from '../engine/maze/direction.js';
import type { Move } from '../engine/rules/rules.js';
import { Refusal } from '../refusal.js';
import type { GameStore, StoredGame } from '../storage/game-store.js';
import { newStored } from '../storage/stored.js';
import type { Caller, Clock } from './caller.js';
import { Keeper, type Opened, type Post } from './keeper.js';
import { deny } from './permission.js';
import type { Runs } from './runs.js';

export interface GameWish {
  readonly isPrivate: boolean;
  /** With neither of these, the game in play is posted again if there is one. */
  readonly named?: NamedMaze;
  readonly fog?: boolean;
}

type Played = Promise<Turn<StoredGame> | Refusal>;

/** The fog lifts when a game ends, except from the daily, which others have yet to play. */
export function isFogged(game: StoredGame): boolean {
  return hasFog(game) && (game.status === 'playing' || game.day !== null);
}

export function freshMaze(recipe: string, { fog }: { fog?: boolean } = {}): NamedMaze {
  return mazeOfCode(
    inventCode(parseRecipe(recipe) ?? sizedRecipe('medium'), randomInt, { isSecret: fog }),
  );
}

export function newStoredGame(
  caller: Caller,
  named: NamedMaze,
  wish: GameWish,
  now: number,
): StoredGame {
  return {
    ...newGame(named.maze, { stride: named.recipe ? 'dash' : 'step', fog: wish.fog }),
    ...newStored(named, caller.id, wish.isPrivate, now),
    day: null,
    lastMoverId: null,
  };
}

function whilePlaying(game: StoredGame, change: Partial<StoredGame>): StoredGame {
  return game.status === 'playing' ? { ...game, ...change } : game;
}
const end = (game: StoredGame, status: 'lost' | 'replaced') => whilePlaying(game, { status });
const spoil = (game: StoredGame) => whilePlaying(game, { helped: true });
const switchStride = (game: StoredGame) =>
  whilePlaying(game, { stride: game.stride === 'step' ? 'dash' : 'step' });

/** All that people do to games. */
export class Games {
  readonly #keeper: Keeper<StoredGame>;

  constructor(
    private readonly store: GameStore,
    private readonly runs: Runs,
    private readonly clock: Clock,
  ) {
    this.#keeper = new Keeper(store, clock);
  }

  open(
    caller: Caller,
    wish: GameWish,
    post: Post<StoredGame>,
  ): Promise<Opened<StoredGame> | Refusal> {
    const isBare = !wish.named && wish.fog === undefined;
    const choose = async (current?: StoredGame) => {
      if (current?.status === 'playing' && isBare) return current;
      const denial = current && this.#denyEnding(caller, current);
      if (denial) return denial;
      const named = wish.named ?? freshMaze('medium', wish);
      const game = newStoredGame(caller, named, wish, this.clock());
      // A run that is already open on the maze helps as much as one started later.
      return (await this.runs.isShowing(caller, wish.isPrivate, named.maze)) ? spoil(game) : game;
    };
    const isOver = (current: StoredGame) => current.status !== 'playing';
    const replace = (current: StoredGame) => end(current, 'replaced');
    return this.#keeper.open({ caller, isPrivate: wish.isPrivate, choose, post, isOver, replace });
  }

  current(caller: Caller, isPrivate: boolean): Promise<StoredGame | undefined> {
    return this.#keeper.current(caller, isPrivate);
  }

  load(id: string, caller: Caller): Promise<StoredGame | Refusal> {
    return this.#keeper.inTurn(id, () => this.#keeper.load(id, caller));
  }

  onBoard(boardId: string): Promise<StoredGame | undefined> {
    return this.store.onBoard(boardId);
  }

  move(id: string, caller: Caller, direction: Direction): Played {
    return this.#play(id, caller, (game) => play(game, movesOfPress(game, direction)));
  }

  walk(id: string, caller: Caller, directions: readonly Move[]): Played {
    return this.#play(id, caller, (game) => play(game, directions));
  }

  switchStride(id: string, caller: Caller): Promise<StoredGame | Refusal> {
    return this.#keeper.change(id, switchStride, caller);
  }

  quit(id: string, caller: Caller): Promise<StoredGame | Refusal> {
    const rule = (game: StoredGame) => this.#denyEnding(caller, game) ?? end(game, 'lost');
    return this.#keeper.change(id, rule, caller);
  }

  async spoil(id: string): Promise<void> {
    await this.#keeper.change(id, spoil);
  }

  #denyEnding(caller: Caller, game: StoredGame): Refusal | undefined {
    return game.status === 'playing' ? deny(caller, 'end-game', game, this.clock()) : undefined;
  }

  async #play(
    id: string,
    caller: Caller,
    takeTurn: (game: StoredGame) => Turn<StoredGame>,
  ): Played {
    let turn: Turn<StoredGame> | undefined;
    const rule = (before: StoredGame) => {
      turn = takeTurn(before);
      if (!turn.hasMoved) return before;
      return { ...turn.game, lastMoverId: caller.id, activeAt: this.clock() };
    };
    const game = await this.#keeper.change(id, rule, caller);
    return game instanceof Refusal
      ? game
      : { game, hasMoved: turn?.hasMoved ?? false, stumble: turn?.stumble };
  }
}
