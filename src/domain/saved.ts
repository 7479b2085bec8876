import { randomBytes } from 'node:crypto';
import type { NamedMaze } from '../engine/codes/named-maze.js';
import type { Game } from '../engine/game/game.js';
import type { Phrase } from '../engine/phrase.js';
import type { Run } from '../engine/run/run.js';
import type { LookName } from '../looks/index.js';
import type { Mode } from './mode.js';
import type { Presses } from './presses.js';

export interface ChosenMaze extends NamedMaze {
  /** Whose file gave the maze its name, so that `/forget` can drop the name. */
  readonly uploaderId?: string | null;
}

/** What a game or a run has beside its position: whose it is, and where and how it is shown. */
export interface Saved extends ChosenMaze {
  /** Random, so that a button's id tells nothing of the maze. */
  readonly id: string;
  /** Rises with every save. A save from an older revision is rejected. */
  readonly revision: number;
  /** Null once the starter has been forgotten. */
  readonly ownerId: string | null;
  /** As was asked for. Nobody but the owner may press a private one's buttons. */
  readonly isPrivate: boolean;
  /** Only its owner ever sees it: it is private, was forced to be, or is in their DM. */
  readonly isPersonal: boolean;
  /** The session whose current game or run this is. */
  readonly session: string | null;
  /** Its live board, once one is posted. */
  readonly boardId: string | null;
  /** When it began, or had its last legal move or its last frame. */
  readonly activeAt: number;
  readonly look: LookName;
  /** Its starter's. */
  readonly language: string;
  /** So that none counts twice. */
  readonly presses: Presses;
}

/** How a game follows from another, whose button opened it. */
export interface Sequel {
  /** The game that the whole line of them began with. */
  readonly firstGameId: string;
  /** The button's action. */
  readonly openedBy: string;
}

export interface SavedGame extends Game, Saved {
  readonly mode: Mode;
  readonly startedAt: number;
  readonly sequel: Sequel | null;
  /** Only its starter moves. */
  readonly isSolo: boolean;
  /** How many presses have changed the position. */
  readonly turns: number;
  readonly lastMoverId: string | null;
  /** When the position last changed. */
  readonly movedAt: number;
  readonly quitterId: string | null;
  readonly isQuitByModerator: boolean;
}

export interface SavedRun extends Run, Saved {
  /** For people's own mazes: a line on how it was read. */
  readonly howRead: Phrase | null;
}

export function newId(): string {
  return randomBytes(8).toString('hex');
}

/** The maze of a game or run, and nothing else of it. */
export function mazeOf({ maze, name, recipe, uploaderId = null }: ChosenMaze): ChosenMaze {
  return { maze, name, recipe, uploaderId };
}
