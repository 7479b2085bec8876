import type { DailyResult } from '../../domain/daily/result.js';
import type { MazeRow } from '../maze-row.js';
import type { Flag } from '../tables.js';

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

declare module '../tables.js' {
  interface Tables {
    results: ResultRow;
    members: MemberRow;
    entries: EntryRow;
    tallies: Standing & { people: number };
    /** A view, drawn from `entries` and `members`. It is what `tallies` counts. */
    standings: Standing & { person_id: string };
    /** Someone who is forgotten still counts here, so that the server keeps its streak. */
    winning_days: { guild_id: string; day: number; winners: number };
    dailies: MazeRow & { day: number; recipe: string };
    bars: { hash: string; day: number };
  }
}
