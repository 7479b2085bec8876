import type { Kysely } from 'kysely';
import type { RatName } from '../domain/race.js';
import type { GameStatus, Stride } from '../engine/game/game.js';
import type { PuzzleKind } from '../engine/maze/maze.js';
import type { Interruption, RunStatus, Speed } from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { LookName } from '../looks/index.js';

/** libsql aborts the process if it is handed a boolean. */
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** The columns that games, runs and races have in common. `Saved` says what they mean. */
export interface CommonRow {
  id: string;
  revision: number;
  maze_id: string;
  maze_name: string | null;
  maze_recipe: string | null;
  uploader_id: string | null;
  owner_id: string | null;
  is_private: Flag;
  is_personal: Flag;
  session: string | null;
  board_id: string | null;
  active_at: number;
  /** Also set until the first board is known to be posted, so that one never seen is cleaned up. */
  ended_at: number | null;
  look: LookName;
  language: string;
  presses: string;
}

export interface GameRow extends CommonRow {
  /** Set for an attempt at the daily. */
  day: number | null;
  /** Set for a racer's game. */
  race_id: string | null;
  started_at: number;
  is_solo: Flag;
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
  helped: Flag;
  last_mover_id: string | null;
  last_action: string | null;
  quitter_id: string | null;
  is_quit_by_moderator: Flag;
}

export interface RunRow extends CommonRow {
  /** A phrase, as JSON. */
  how_read: string | null;
  solver: SolverName;
  speed: Speed;
  step: number;
  status: RunStatus;
  interruption: Interruption | null;
}

export interface RaceRow extends CommonRow {
  series_id: string;
  fog: Flag;
  rat: RatName;
  perfect_presses: number;
  starts_at: number | null;
  closes_at: number;
  is_cancelled: Flag;
}

export interface ResultRow {
  person_id: string;
  day: number;
  /** `late` is a win after the day was over. */
  outcome: 'won' | 'late' | 'lost';
  steps: number;
  streak: number;
}

/** A person on a server's leaderboard, with a copy of their latest result for it to sort by. */
export interface MemberRow {
  guild_id: string;
  person_id: string;
  day: number | null;
  /** Null unless that result is a ranked win. */
  steps: number | null;
  streak: number;
}

/** A run or a comparison, as one person or channel saw it. */
export interface ShowingRow {
  source_id: string;
  audience: string;
  layout: string;
  opened_at: number;
  /** Null while it has shown nothing of the way. */
  first_at: number | null;
  last_at: number | null;
}

export interface Tables {
  mazes: { id: string; text: string; puzzle: PuzzleKind | null; par: number | null };
  games: GameRow;
  runs: RunRow;
  races: RaceRow;
  showings: ShowingRow;
  witnesses: { game_id: string; audience: string; moved_at: number | null };
  preferences: { person_id: string; look: LookName };
  servers: { guild_id: string; look: LookName | null; language: string | null; has_recap: Flag };
  stars: { person_id: string; code: string; recipe: string; stars: number };
  guesses: { id: string; person_id: string; expires_at: number; offer: string };
  results: ResultRow;
  members: MemberRow;
  bars: { hash: string; day: number };
  secrets: { name: string; value: string };
}

export type Sql = Kysely<Tables>;

/** Every table with its primary key. Each comes after the tables that it refers to. */
export const PRIMARY_KEYS = {
  secrets: ['name'],
  mazes: ['id'],
  games: ['id'],
  runs: ['id'],
  races: ['id'],
  showings: ['source_id', 'audience'],
  witnesses: ['game_id', 'audience'],
  preferences: ['person_id'],
  servers: ['guild_id'],
  stars: ['person_id', 'code'],
  guesses: ['id'],
  results: ['person_id', 'day'],
  members: ['person_id', 'guild_id'],
  bars: ['hash'],
} as const satisfies { [Table in keyof Tables]: readonly (keyof Tables[Table])[] };
