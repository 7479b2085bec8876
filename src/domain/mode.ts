import { type Game, hasFog } from '../engine/game/game.js';
import type { Day } from './day.js';

/** Why a game is played. */
export type Mode =
  | { readonly name: 'session' }
  | { readonly name: 'daily'; readonly day: Day }
  | { readonly name: 'race'; readonly raceId: string; readonly seat: number };

export type ModeName = Mode['name'];

/** What a mode allows. */
interface Terms {
  /** `Type` and `Hint`. */
  readonly allowsAids: boolean;
  /** `Keep playing`, after a `Quit`. Where there is no such way back, `Quit` asks first. */
  readonly allowsResume: boolean;
  readonly asksBeforeQuit: boolean;
  /** Whether the moves that `Undo` and `Restart` take back stop counting. */
  readonly refundsMoves: boolean;
  /** Others have yet to play the maze, so it can't be copied or solved from this game. */
  readonly keepsMazeSecret: boolean;
}

const TERMS: Record<ModeName, Terms> = {
  session: {
    allowsAids: true,
    allowsResume: true,
    asksBeforeQuit: false,
    refundsMoves: true,
    keepsMazeSecret: false,
  },
  daily: {
    allowsAids: false,
    allowsResume: false,
    asksBeforeQuit: true,
    refundsMoves: false,
    keepsMazeSecret: true,
  },
  race: {
    allowsAids: false,
    allowsResume: false,
    asksBeforeQuit: false,
    refundsMoves: true,
    keepsMazeSecret: true,
  },
};

export function termsOf({ mode }: { readonly mode: Mode }): Terms {
  return TERMS[mode.name];
}

/** A game whose mode is known. */
export type InMode<Name extends ModeName, G> = G & { readonly mode: Extract<Mode, { name: Name }> };

export function isInMode<Name extends ModeName, G extends { readonly mode: Mode }>(
  game: G,
  name: Name,
): game is InMode<Name, G> {
  return game.mode.name === name;
}

/** The fog lifts when a game ends, unless others have yet to play its maze. */
export function isFogged(game: Game & { readonly mode: Mode }): boolean {
  return hasFog(game) && (game.status === 'playing' || termsOf(game).keepsMazeSecret);
}
