import type { Kysely } from 'kysely';
import type { DailyResult } from '../domain/daily/result.js';
import type { RatName } from '../domain/races/race.js';
import type { GameStatus, Stride } from '../engine/game/game.js';
import type { PuzzleKind } from '../engine/maze/maze.js';
import type { Interruption, RunStatus, Speed } from '../engine/run/run.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { LookName } from '../looks/index.js';

/** libsql aborts the process if it is handed a boolean. */
type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** The columns that hold a maze. */
export interface MazeRow {
  text: string;
  puzzle: PuzzleKind | null;
  par: number | null;
}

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
  seat: number | null;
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

interface RunRow extends CommonRow {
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

interface ResultRow extends DailyResult {
  person_id: string;
}

/** A person on a server's tables, with copies and sums for those to sort by. */
interface MemberRow {
  guild_id: string;
  person_id: string;
  /** Of their latest result, as is the streak. */
  day: number | null;
  streak: number;
  /** The Monday that `week_points` counts from. */
  week: number | null;
  week_points: number;
  points: number;
}

/** A person's attempt at one daily, in one server. */
interface EntryRow {
  person_id: string;
  guild_id: string;
  day: number;
  is_struck: Flag;
  /** Null unless it is a ranked win. */
  steps: number | null;
  ms: number;
  points: number;
}

/** The `last_day` of the table of all time. */
export const FOR_EVER = 2 ** 31 - 1;

/** Where someone stands on one of a server's tables. */
export interface Standing {
  /** The last that the table covers. */
  last_day: number;
  guild_id: string;
  /** `steps` and `seconds` count a day's winners, and `played` all of its players. */
  list: 'played' | 'steps' | 'seconds' | 'week_points' | 'points';
  /** 0 in `played`. */
  score: number;
  /** The whole seconds that a win took, which split a tie. 0 in the other lists. */
  seconds: number;
}

/** A run or a comparison, as one person or channel saw it. */
interface ShowingRow {
  source_id: string;
  audience: string;
  layout: string;
  opened_at: number;
  /** Null while it has shown nothing of the way. */
  first_at: number | null;
  last_at: number | null;
}

export interface Tables {
  mazes: MazeRow & { id: string };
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
  entries: EntryRow;
  tallies: Standing & { people: number };
  /** Someone who is forgotten still counts here, so that the server keeps its streak. */
  winning_days: { guild_id: string; day: number; winners: number };
  dailies: MazeRow & { day: number; recipe: string };
  posts: { key: string; person_id: string | null; claimed_until: number; is_posted: Flag };
  bars: { hash: string; day: number };
  secrets: { name: string; value: string };
}

interface Views {
  /** Drawn from `entries` and `members`. It is what `tallies` counts. */
  standings: Standing & { person_id: string };
}

export type Sql = Kysely<Tables & Views>;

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
  entries: ['person_id', 'guild_id', 'day'],
  tallies: ['last_day', 'guild_id', 'list', 'score', 'seconds'],
  winning_days: ['guild_id', 'day'],
  dailies: ['day'],
  posts: ['key'],
  bars: ['hash'],
} as const satisfies { [Table in keyof Tables]: readonly (keyof Tables[Table])[] };
