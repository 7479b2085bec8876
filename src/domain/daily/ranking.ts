import type { Contest } from './contest.js';

/** A person on one of a server's tables. */
export interface Ranked {
  readonly personId: string;
  /** Moves, points or days, according to the table. */
  readonly score: number;
  /** On a day's table, it orders the names that share a place. */
  readonly ms?: number;
}

export interface Placed extends Ranked {
  readonly place: number;
}

/** The top of a table, and where one person stands on it. */
export interface Ranking {
  readonly best: readonly Placed[];
  readonly total: number;
  readonly own?: Placed;
}

/** Those who were crowned for a week or a month. */
export interface Champions {
  readonly contest: Contest;
  readonly points: number;
  /** The first few of them. */
  readonly personIds: readonly string[];
  readonly total: number;
}

/** Equal scores share a place. */
export function withPlaces(best: readonly Ranked[]): Placed[] {
  return best.map((entry) => ({
    ...entry,
    place: best.findIndex(({ score }) => score === entry.score) + 1,
  }));
}
