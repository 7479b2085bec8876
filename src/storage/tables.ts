import type { Kysely } from 'kysely';
import type { GameStatus, Stride } from '../engine/game/game.js';
import type { Interruption, RunStatus, Speed } from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';

/** libsql aborts the process if it is handed a boolean. */
export type Flag = 0 | 1;

/** The columns that games and runs have in common. */
export interface CommonRow {
  id: string;
  revision: number;
  maze_id: string;
  maze_name: string | null;
  maze_size: string | null;
  owner_id: string | null;
  is_private: Flag;
  /** Only its owner ever sees it: it is private, was forced to be, or is in their DM. */
  is_personal: Flag;
  /** The session whose current game or run this is. */
  session: string | null;
  board_id: string | null;
  active_at: number;
  /** Also set until the first board is known to be posted, so that one never seen is cleaned up. */
  ended_at: number | null;
}

export interface GameRow extends CommonRow {
  day: number | null;
  status: GameStatus;
  player: number;
  steps: number;
  stride: Stride;
  walked: string;
  seen: string | null;
  window_top: number;
  window_left: number;
  helped: Flag;
  last_mover_id: string | null;
}

export interface RunRow extends CommonRow {
  solver: SolverName;
  speed: Speed;
  step: number;
  status: RunStatus;
  interruption: Interruption | null;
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

export interface Tables {
  mazes: { id: string; text: string };
  games: GameRow;
  runs: RunRow;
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
  results: ['person_id', 'day'],
  members: ['person_id', 'guild_id'],
  bars: ['hash'],
} as const satisfies { [Table in keyof Tables]: readonly (keyof Tables[Table])[] };
