import type { GuessOffer } from '../domain/guess-offer.js';
import type { Puzzle } from '../engine/maze/maze.js';
import { makePlainText, parsePlainText } from '../engine/maze/plain-text.js';
import type { Database } from './database.js';
import type { Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    guesses: { id: string; person_id: string; expires_at: number; offer: string };
  }
}

export const GUESSES: Table<'guesses'> = {
  name: 'guesses',
  key: ['id'],
  erasure: { columns: ['person_id'] },
  expiry: (row, now) => row('expires_at', '<=', now),
};

interface StoredGuess extends Omit<GuessOffer['guesses'][number], 'maze'> {
  readonly text: string;
  readonly puzzle?: Puzzle;
}

/** An offer lives for minutes, so its form may change from one release to the next. */
export class GuessStore {
  constructor(private readonly database: Database) {}

  async insert(offer: GuessOffer, personId: string, expiresAt: number): Promise<void> {
    const guesses = offer.guesses.map(
      ({ maze, ...rest }): StoredGuess => ({
        ...rest,
        text: makePlainText(maze),
        puzzle: maze.puzzle,
      }),
    );
    const row = { id: offer.id, person_id: personId, expires_at: expiresAt };
    await this.database.query((sql) =>
      sql
        .insertInto('guesses')
        .values({ ...row, offer: JSON.stringify({ ...offer, guesses }) })
        .execute(),
    );
  }

  async load(id: string, personId: string, now: number): Promise<GuessOffer | undefined> {
    const row = await this.database.query((sql) =>
      sql
        .selectFrom('guesses')
        .select('offer')
        .where((where) => where.and({ id, person_id: personId }))
        .where('expires_at', '>', now)
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const offer: Omit<GuessOffer, 'guesses'> & { guesses: StoredGuess[] } = JSON.parse(row.offer);
    const guesses = offer.guesses.map(({ text, puzzle, ...rest }) => ({
      ...rest,
      maze: parsePlainText(text, puzzle),
    }));
    return { ...offer, guesses };
  }
}
