import { sql as raw } from 'kysely';
import type { Database } from './database.js';
import type { Write } from './saved-store.js';

/** A run or a comparison, and the people and channels before whom it is. */
export interface Showing {
  readonly sourceId: string;
  readonly layout: string;
  readonly audiences: readonly string[];
}

/** Whether any of a game's witnesses, or these, saw its maze solved since a time. */
export interface HelpQuestion {
  readonly gameId: string;
  readonly layout: string;
  readonly since: number;
  readonly audiences: readonly string[];
}

/** Who has been shown which solutions, and who has had a part in which games. */
export class HelpStore {
  constructor(private readonly database: Database) {}

  /** Notes who is watching. They have seen nothing until `revealing`. */
  watching({ sourceId, layout, audiences }: Showing, now: number): Write {
    const common = { source_id: sourceId, layout, opened_at: now };
    return (sql) =>
      sql
        .insertInto('showings')
        .values(audiences.map((audience) => ({ ...common, audience })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  revealing(sourceId: string, now: number): Write {
    return (sql) =>
      sql
        .updateTable('showings')
        .set({ first_at: raw`coalesce(first_at, ${now})`, last_at: now })
        .where('source_id', '=', sourceId)
        .execute();
  }

  /** For what shows everything at once. */
  reveal(showing: Showing, now: number): Promise<void> {
    return this.database.transaction(async (sql) => {
      await this.watching(showing, now)(sql);
      await this.revealing(showing.sourceId, now)(sql);
    });
  }

  /** A channel that a game is posted in, or a person with the time of their last move in it. */
  witnessing(gameId: string, audience: string, movedAt: number | null = null): Write {
    return (sql) =>
      sql
        .insertInto('witnesses')
        .values({ game_id: gameId, audience, moved_at: movedAt })
        .onConflict((it) => it.columns(['game_id', 'audience']).doUpdateSet({ moved_at: movedAt }))
        .execute();
  }

  wasShown({ gameId, layout, since, audiences }: HelpQuestion): Promise<boolean> {
    return this.database.query(async (sql) => {
      const showings = sql
        .selectFrom('showings')
        .select('source_id')
        .where('layout', '=', layout)
        .where('last_at', '>=', since)
        .limit(1);
      const toThese = showings.where('audience', 'in', audiences);
      const toWitnesses = showings
        .innerJoin('witnesses', 'witnesses.audience', 'showings.audience')
        .where('game_id', '=', gameId)
        .where(raw<boolean>`(moved_at is null or first_at < moved_at)`);
      return Boolean((await toThese.executeTakeFirst()) ?? (await toWitnesses.executeTakeFirst()));
    });
  }
}
