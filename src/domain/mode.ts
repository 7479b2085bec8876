import { type Game, hasFog } from '../engine/game/game.js';
import type { Place } from '../engine/journey/worlds.js';
import type { Day } from './day.js';

/** Why a game is played. */
export type Mode =
  | { readonly name: 'session' }
  | ({ readonly name: 'journey' } & Place)
  | { readonly name: 'trial' }
  | { readonly name: 'challenge'; readonly challengeId: string; readonly toBeat: number }
  | { readonly name: 'daily'; readonly day: Day }
  | { readonly name: 'race'; readonly raceId: string; readonly seat: number };

export type ModeName = Mode['name'];

/** What a mode allows. */
interface Terms {
  readonly allowsType: boolean;
  readonly allowsHint: boolean;
  /** `Keep playing`, after a `Quit`. Where there is no such way back, `Quit` asks first. */
  readonly allowsResume: boolean;
  /** Whether the moves that `Undo` and `Restart` take back stop counting. */
  readonly refundsMoves: boolean;
  /** Others have yet to play the maze, so it can't be copied or solved from this game. */
  readonly keepsMazeSecret: boolean;
}

const TERMS: Record<ModeName, Terms> = {
  session: {
    allowsType: true,
    allowsHint: true,
    allowsResume: true,
    refundsMoves: true,
    keepsMazeSecret: false,
  },
  journey: {
    allowsType: true,
    allowsHint: true,
    allowsResume: true,
    refundsMoves: true,
    keepsMazeSecret: false,
  },
  trial: {
    allowsType: true,
    allowsHint: true,
    allowsResume: true,
    refundsMoves: true,
    keepsMazeSecret: false,
  },
  challenge: {
    allowsType: true,
    allowsHint: false,
    allowsResume: false,
    refundsMoves: true,
    keepsMazeSecret: true,
  },
  daily: {
    allowsType: true,
    allowsHint: false,
    allowsResume: false,
    refundsMoves: false,
    keepsMazeSecret: true,
  },
  race: {
    allowsType: false,
    allowsHint: false,
    allowsResume: false,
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

/** A win lifts the fog, and so does `Show maze`, unless others have yet to play the maze. */
export function isFogged(game: Game & { readonly mode: Mode }): boolean {
  if (!hasFog(game)) return false;
  if (game.status === 'playing' || termsOf(game).keepsMazeSecret) return true;
  return game.status !== 'won' && !game.spoilers.includes('fog');
}
