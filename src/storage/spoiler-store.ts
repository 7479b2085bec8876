import { sql as raw } from 'kysely';
import { personOf } from '../domain/audience.js';
import type { Spoiler } from '../engine/game/spoiler.js';
import type { Database } from './database.js';
import type { Write } from './saved-store.js';
import { KEEP_MS, type Table } from './tables.js';

/** A solution, as one person or channel saw it. */
interface ShowingRow {
  source_id: string;
  audience: string;
  /** Null for a channel. */
  person_id: string | null;
  layout: string;
  spoiler: Spoiler;
  opened_at: number;
  /** Null while it has shown nothing of the way. */
  first_at: number | null;
  last_at: number | null;
}

declare module './tables.js' {
  interface Tables {
    showings: ShowingRow;
    witnesses: {
      game_id: string;
      audience: string;
      person_id: string | null;
      moved_at: number | null;
    };
  }
}

export const SHOWINGS: Table<'showings'> = {
  name: 'showings',
  key: ['source_id', 'audience'],
  erasure: { columns: ['person_id'] },
  expiry: (row, now) =>
    row.and([
      row('opened_at', '<', now - KEEP_MS),
      row(row.fn.coalesce('last_at', 'opened_at'), '<', now - KEEP_MS),
    ]),
};

export const WITNESSES: Table<'witnesses'> = {
  name: 'witnesses',
  key: ['game_id', 'audience'],
  erasure: { columns: ['person_id'] },
  expiry: 'with its parent',
};

/** A run, a comparison, a race's replay or a game's hints, and the people and channels that can see it. */
export interface Showing {
  readonly sourceId: string;
  readonly layout: string;
  readonly spoiler: Spoiler;
  readonly audiences: readonly string[];
}

/** A channel that a game is posted in, or a person with the time of their last move in it. */
export interface Witness {
  readonly audience: string;
  /** Null where whatever they have been shown counts. */
  readonly movedAt: number | null;
}

/** What has shown some of the way, and when it first did. */
export interface Seen {
  readonly audience: string;
  readonly spoiler: Spoiler;
  readonly firstAt: number;
}

/** Who has been shown which solutions, and who has had a part in which games. */
export class SpoilerStore {
  constructor(private readonly database: Database) {}

  /** Notes who is watching. They have seen nothing until `revealing`. */
  watching({ sourceId, layout, spoiler, audiences }: Showing, now: number): Write {
    const common = { source_id: sourceId, layout, spoiler, opened_at: now };
    return (sql) =>
      sql
        .insertInto('showings')
        .values(
          audiences.map((audience) => ({ ...common, audience, person_id: personOf(audience) })),
        )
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

  /** For what is seen as soon as it is opened. */
  showing(showing: Showing, now: number): Write {
    return async (sql) => {
      await this.watching(showing, now)(sql);
      await this.revealing(showing.sourceId, now)(sql);
    };
  }

  show(showing: Showing, now: number): Promise<unknown> {
    return this.database.transaction(this.showing(showing, now));
  }

  witnessing(gameId: string, { audience, movedAt }: Witness): Write {
    return (sql) =>
      sql
        .insertInto('witnesses')
        .values({ game_id: gameId, audience, person_id: personOf(audience), moved_at: movedAt })
        .onConflict((it) => it.columns(['game_id', 'audience']).doUpdateSet({ moved_at: movedAt }))
        .execute();
  }

  witnessesOf(gameId: string): Promise<Witness[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('witnesses')
        .select(['audience', 'moved_at as movedAt'])
        .where('game_id', '=', gameId)
        .execute(),
    );
  }

  /** Runs that never left the start. They give nothing away, unless the maze is in fog. */
  async glimpsedBy(audiences: readonly string[], layout: string, since: number): Promise<Seen[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('showings')
        .select(['audience', 'opened_at as firstAt'])
        .where('audience', 'in', audiences)
        .where('layout', '=', layout)
        .where('first_at', 'is', null)
        .where('opened_at', '>=', since)
        .execute(),
    );
    return rows.map((row) => ({ ...row, spoiler: 'fog' }));
  }

  /** What these audiences have been shown of a maze since a time. */
  seenBy(audiences: readonly string[], layout: string, since: number): Promise<Seen[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('showings')
        .select(['audience', 'spoiler', 'first_at as firstAt'])
        .where('audience', 'in', audiences)
        .where('layout', '=', layout)
        .where('last_at', '>=', since)
        .$narrowType<{ firstAt: number }>()
        .execute(),
    );
  }
}
