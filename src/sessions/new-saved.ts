import type { Mode } from '../domain/mode.js';
import { NO_PRESSES } from '../domain/presses.js';
import {
  type ChosenMaze,
  mazeOf,
  newId,
  type Saved,
  type SavedGame,
  type Sequel,
} from '../domain/saved.js';
import { newGame, type Stride } from '../engine/game/game.js';
import type { LookName } from '../looks/index.js';
import type { Caller } from './caller.js';

/** What is common to the wishes for a new game and a new run. */
export interface Wish {
  readonly chosen: ChosenMaze;
  readonly isPrivate: boolean;
  readonly look: LookName;
}

export function newSaved(caller: Caller, { chosen, isPrivate, look }: Wish): Saved {
  return {
    ...mazeOf(chosen),
    id: newId(),
    revision: 0,
    ownerId: caller.id,
    isPrivate,
    isPersonal: isPrivate || caller.isAlone,
    session: null,
    boardId: null,
    activeAt: caller.at,
    look,
    language: caller.language,
    presses: NO_PRESSES,
  };
}

interface GameWish extends Wish {
  readonly fog?: boolean;
  readonly isSolo?: boolean;
  readonly sequel?: Sequel;
}

/** A generated maze is all corridors, where a drawn one may have rooms. */
export function firstStrideOf({ recipe }: ChosenMaze): Stride {
  return recipe ? 'dash' : 'step';
}

export function newSavedGame(caller: Caller, wish: GameWish, mode: Mode): SavedGame {
  const { chosen, fog, isSolo = false, sequel = null } = wish;
  return {
    ...newGame(chosen.maze, { stride: firstStrideOf(chosen), fog }),
    ...newSaved(caller, wish),
    mode,
    startedAt: caller.at,
    sequel,
    isSolo,
    turns: 0,
    lastMoverId: null,
    movedAt: caller.at,
    quitterId: null,
    isQuitByModerator: false,
  };
}
