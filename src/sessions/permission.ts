import type { Saved, SavedGame } from '../domain/saved.js';
import { type Args, Problem, phrase } from '../engine/phrase.js';
import { type Caller, linkTo } from './caller.js';

export const ABANDONED_AFTER_MS = 10 * 60_000;

type Act =
  | 'end-game'
  | 'move-solo'
  | 'spoil-game'
  | 'spoil-fog'
  | 'spoil-challenge'
  | 'control-run'
  | 'control-race';

/** The way round a denial, where that is not a private board. */
const INSTEAD: Partial<Record<Act, string>> = {
  'spoil-fog': 'instead-wait',
  'control-race': 'instead-control-race',
};

/** A problem because the game, run or race is someone else's. */
export class Denial extends Problem {
  constructor(
    readonly act: Act,
    facts: Args,
  ) {
    super(`denied-${act}`, { ...facts, instead: phrase(INSTEAD[act] ?? 'instead-button') });
  }
}

type Target = Pick<Saved, 'ownerId' | 'boardId' | 'activeAt'>;

export function isAbandoned(target: Target, now: number): boolean {
  return now - target.activeAt >= ABANDONED_AFTER_MS;
}

/** The one rule for who may end, spoil or control what is not over. */
export function deny(caller: Caller, act: Act, target: Target): Denial | undefined {
  const { ownerId, boardId } = target;
  if (caller.id === ownerId || caller.managesMessages || isAbandoned(target, caller.at)) {
    return undefined;
  }
  return new Denial(act, {
    link: linkTo(caller, boardId ?? caller.boardId ?? ''),
    starter: ownerId ? phrase('starter-named', { id: ownerId }) : phrase('starter-forgotten'),
  });
}

export function denyEnding(caller: Caller, game: SavedGame | undefined): Denial | undefined {
  return game?.status === 'playing' ? deny(caller, 'end-game', game) : undefined;
}

/** Only its starter moves in a solo game. Once they are forgotten, it is anyone's. */
export function denyMoving(caller: Caller, { isSolo, ownerId }: SavedGame): Denial | undefined {
  const isBystander = isSolo && ownerId !== null && ownerId !== caller.id;
  return isBystander ? new Denial('move-solo', { id: ownerId }) : undefined;
}

/** A moderator's `Quit` stands until a moderator takes it back. With no starter, a game is anyone's. */
export function denyResuming(caller: Caller, game: SavedGame): Problem | undefined {
  if (caller.managesMessages) return undefined;
  if (game.isQuitByModerator) return new Problem('resume-moderator-only');
  return (game.ownerId ?? caller.id) === caller.id ? undefined : new Problem('resume-starter-only');
}
