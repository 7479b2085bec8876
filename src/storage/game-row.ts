import type { SavedGame, Sequel } from '../domain/saved.js';
import type { GameStatus, Stride } from '../engine/game/game.js';
import type { History } from '../engine/game/history.js';
import { SPOILERS } from '../engine/game/spoiler.js';
import type { Maze } from '../engine/maze/maze.js';
import { TileSet } from '../engine/maze/tile-set.js';
import { windowAt } from '../engine/maze/window.js';
import { type ModeRow, makeModeRow, parseModeRow } from './mode-columns.js';
import { commonProgress, commonRow, parseCommonRow } from './saved-store.js';
import { type CommonRow, savedErasure, savedExpiry } from './saved-tables.js';
import { type Flag, flag, type Table } from './tables.js';

export interface GameRow extends CommonRow, ModeRow {
  started_at: number;
  is_solo: Flag;
  first_game_id: string | null;
  opened_by: string | null;
  status: GameStatus;
  /** The rules' state, as JSON. */
  state: string;
  history_from: string;
  history: string;
  turns: number;
  steps: number;
  stride: Stride;
  walked: string;
  seen: string | null;
  window_top: number;
  window_left: number;
  /** Their names, with spaces between. */
  spoilers: string;
  last_mover_id: string | null;
  moved_at: number;
  quitter_id: string | null;
  is_quit_by_moderator: Flag;
}

declare module './tables.js' {
  interface Tables {
    games: GameRow;
  }
}

export const GAMES: Table<'games'> = {
  name: 'games',
  key: ['id'],
  erasure: savedErasure('games', 'last_mover_id', 'quitter_id'),
  expiry: savedExpiry,
};

/** The columns that a press may change. */
export function progressOf(game: SavedGame, now: number) {
  return Object.assign(commonProgress(game, game.status === 'playing' ? null : now), {
    status: game.status,
    state: JSON.stringify(game.state),
    steps: game.steps,
    turns: game.turns,
    history_from: JSON.stringify(game.history.from),
    history: game.history.log,
    walked: makeTiles(game.walked),
    seen: game.seen && makeTiles(game.seen),
    spoilers: game.spoilers.join(' '),
    stride: game.stride,
    window_top: game.window.top,
    window_left: game.window.left,
    last_mover_id: game.lastMoverId,
    moved_at: game.movedAt,
    quitter_id: game.quitterId,
    is_quit_by_moderator: flag(game.isQuitByModerator),
  });
}

export function makeGameRow(game: SavedGame, mazeId: string): GameRow {
  return {
    ...progressOf(game, game.activeAt),
    ...commonRow(game, mazeId),
    ...makeModeRow(game.mode),
    started_at: game.startedAt,
    is_solo: flag(game.isSolo),
    first_game_id: game.sequel?.firstGameId ?? null,
    opened_by: game.sequel?.openedBy ?? null,
  };
}

export function parseGameRow(row: GameRow, maze: Maze): SavedGame {
  return {
    mode: parseModeRow(row),
    startedAt: row.started_at,
    isSolo: row.is_solo === 1,
    sequel: sequelOf(row),
    status: row.status,
    state: JSON.parse(row.state),
    steps: row.steps,
    turns: row.turns,
    history: historyOf(row),
    walked: parseTiles(row.walked),
    seen: row.seen === null ? null : parseTiles(row.seen),
    spoilers: SPOILERS.filter((spoiler) => row.spoilers.includes(spoiler)),
    stride: row.stride,
    window: windowAt(maze, row.window_top, row.window_left),
    lastMoverId: row.last_mover_id,
    movedAt: row.moved_at,
    quitterId: row.quitter_id,
    isQuitByModerator: row.is_quit_by_moderator === 1,
    ...parseCommonRow(row, maze),
  };
}

function sequelOf({ first_game_id: firstGameId, opened_by: openedBy }: GameRow): Sequel | null {
  return firstGameId && openedBy ? { firstGameId, openedBy } : null;
}

/** A race is replayed from its start, and its ten minutes bound the log. */
function historyOf(row: GameRow): History {
  const history = { from: JSON.parse(row.history_from), log: row.history };
  return row.mode === 'race' ? { isWhole: true, ...history } : history;
}

function makeTiles({ bits }: TileSet): string {
  return Buffer.from(bits).toString('base64');
}

function parseTiles(text: string): TileSet {
  return new TileSet(new Uint8Array(Buffer.from(text, 'base64')));
}
