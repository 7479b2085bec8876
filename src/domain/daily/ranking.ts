/** A person on one of a server's tables. */
export interface Ranked {
  readonly personId: string;
  /** Moves, points or days, according to the table. */
  readonly score: number;
  /** On a day's table, it orders equal scores. */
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

/** Those whom nothing parts share a place. */
export function withPlaces(best: readonly Ranked[]): Placed[] {
  return best.map((entry) => ({
    ...entry,
    place: best.findIndex(({ score, ms }) => score === entry.score && ms === entry.ms) + 1,
  }));
}
