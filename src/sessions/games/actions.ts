import { termsOf } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { movesOfPress, play, type Stumble, type Turn } from '../../engine/game/game.js';
import { withSpoilers } from '../../engine/game/spoiler.js';
import { restart, undo } from '../../engine/game/take-back.js';
import { parseMoves } from '../../engine/game/typed-moves.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import { NO_HINT } from '../../engine/puzzles/hint.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Move } from '../../engine/rules/rules.js';
import { lookAfter } from '../../looks/index.js';
import type { Caller } from '../caller.js';
import { denyEnding, denyMoving } from '../permission.js';

// What each button does to a game in play. These only decide: `Games` saves.

/** A press that comes this soon after a move is drawn was meant for the board before it. */
const REACTION_MS = 1000;
/** A move that Discord is slow to draw holds others up for no longer than this. */
const LONGEST_DRAWING_MS = 4000;

/** A game in play, and a press on it. */
export interface Attempt {
  readonly game: SavedGame;
  readonly caller: Caller;
  /** Milliseconds since the game's clock began. */
  readonly elapsed: number;
  /** Whether the pressed board shows the position as it is. */
  readonly isBoardCurrent: boolean;
  /** When the board first showed that position: infinite until it does, and absent if unknown. */
  readonly drawnAt?: number;
}

/** What a board should say of a press. */
export interface Happened {
  readonly stumble?: Stumble;
  readonly notice?: Phrase;
}

export interface Acted extends Happened {
  readonly game: SavedGame;
  readonly isHinted?: boolean;
}

export type Action = (attempt: Attempt) => Acted | Problem;

/** It changes nothing, but like any action it makes the pressed board the live one. */
export const showHere: Action = ({ game }) => ({ game });

export const pressMove = (move: Move): Action =>
  aimed(({ game, elapsed }) => play(game, movesOfPress(game, move), elapsed));

export const pressUndo: Action = aimed(({ game, elapsed }) =>
  game.maze.puzzle
    ? undo(game, { at: elapsed, refunds: termsOf(game).refundsMoves })
    : { game, hasMoved: false },
);

export const pressRestart: Action = ({ game, caller, elapsed }) => {
  if (!game.maze.puzzle) return { game };
  const refunds = termsOf(game).refundsMoves;
  const denial = denyMoving(caller, game) ?? denyEnding(caller, game);
  return denial ?? credited(restart(game, { at: elapsed, refunds }), caller);
};

/** `turnsSeen` is how far the game had got when the form was opened. */
export function typeMoves(text: string, turnsSeen?: number): Action {
  return ({ game, caller, elapsed }) => {
    if (!termsOf(game).allowsType) return { game };
    const moves = denyMoving(caller, game) ?? parseMoves(text, rulesOf(game.maze));
    if (moves instanceof Problem) return moves;
    const isOvertaken = (turnsSeen ?? game.turns) !== game.turns && game.lastMoverId !== caller.id;
    if (isOvertaken) return new Problem('typed-overtaken');
    return credited(play(game, moves, elapsed), caller);
  };
}

export const switchStride: Action = ({ game, caller }) => {
  const stride = game.stride === 'step' && rulesOf(game.maze).allowsDash ? 'dash' : 'step';
  // A first board says so among its rules.
  const notice = stride === 'dash' && game.steps > 0 ? phrase('key-dash') : undefined;
  return denyMoving(caller, game) ?? { game: { ...game, stride }, notice };
};

export const switchLook: Action = ({ game, caller }) =>
  denyMoving(caller, game) ?? { game: { ...game, look: lookAfter(game.look) } };

/** The hint was worked out for the position after so many turns, and is good for no other. */
export function takeHint(hint: Phrase, turns: number): Action {
  return ({ game }) => {
    if (game.turns !== turns) return { game };
    if (hint.code === NO_HINT.code) return { game, notice: hint };
    return { game: withSpoilers(game, 'hint'), notice: hint, isHinted: true };
  };
}

export const pressQuit: Action = ({ game, caller }) => {
  const isQuitByModerator = caller.managesMessages && !game.isPersonal;
  const ended: SavedGame = { ...game, status: 'lost', quitterId: caller.id, isQuitByModerator };
  return denyEnding(caller, game) ?? { game: ended };
};

/** An action that makes sense only from the position that the presser saw. */
function aimed(takeTurn: (attempt: Attempt) => Turn<SavedGame>): Action {
  return (attempt) => {
    const { game, caller, isBoardCurrent } = attempt;
    const denial = denyMoving(caller, game);
    if (denial) return denial;
    if (!isBoardCurrent) return { game, notice: phrase('board-was-behind') };
    return isTooSoon(attempt) ? { game } : credited(takeTurn(attempt), caller);
  };
}

/** A single step is cheap to walk back, so there everyone's presses count. */
function isTooSoon({ game, caller, drawnAt = game.movedAt }: Attempt): boolean {
  const isCostly = game.stride === 'dash' || game.maze.puzzle !== undefined;
  const isAnothers = game.lastMoverId !== null && game.lastMoverId !== caller.id;
  const seenAt = Math.min(drawnAt, game.movedAt + LONGEST_DRAWING_MS);
  return isCostly && isAnothers && caller.at < seenAt + REACTION_MS;
}

function credited(turn: Turn<SavedGame>, caller: Caller): Acted {
  const { game, hasMoved, stumble } = turn;
  if (!hasMoved) return { game, stumble };
  const turns = game.turns + 1;
  return {
    game: { ...game, turns, lastMoverId: caller.id, movedAt: caller.at, activeAt: caller.at },
    stumble,
  };
}
