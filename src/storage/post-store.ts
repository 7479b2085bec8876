import type { Database } from './database.js';
import { type Flag, KEEP_MS, type Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    posts: { key: string; person_id: string | null; claimed_until: number; is_posted: Flag };
  }
}

export const POSTS: Table<'posts'> = {
  name: 'posts',
  key: ['key'],
  erasure: { columns: ['person_id'] },
  expiry: (row, now) => row('claimed_until', '<', now - KEEP_MS),
};

/** A message that must go up only once, however many processes want to post it. */
export interface Post {
  readonly key: string;
  /** Whom it is about, so that `/forget` finds it. */
  readonly personId?: string;
}

export class PostStore {
  constructor(private readonly database: Database) {}

  async isPosted({ key }: Post): Promise<boolean> {
    const row = await this.database.query((sql) =>
      sql.selectFrom('posts').select('is_posted').where('key', '=', key).executeTakeFirst(),
    );
    return row?.is_posted === 1;
  }

  /** True for one caller alone, unless that one has posted nothing by `until`. */
  async claim({ key, personId }: Post, now: number, until: number): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.database.query((sql) =>
      sql
        .insertInto('posts')
        .values({ key, person_id: personId ?? null, claimed_until: until, is_posted: 0 })
        .onConflict((conflict) =>
          conflict
            .column('key')
            .doUpdateSet({ claimed_until: until })
            .where('posts.is_posted', '=', 0)
            .where('posts.claimed_until', '<=', now),
        )
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  /** Ends a claim: for good, or so that the next may try. */
  async settle({ key }: Post, isPosted: boolean): Promise<void> {
    await this.database.query((sql) =>
      sql
        .updateTable('posts')
        .set(isPosted ? { is_posted: 1 } : { claimed_until: 0 })
        .where('key', '=', key)
        .execute(),
    );
  }
}
