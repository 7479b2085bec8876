import type { Database } from './database.js';
import { keyedHashOf } from './secret.js';
import type { Erasing, Sql, Table } from './tables.js';

declare module './tables.js' {
  interface Tables {
    /** It is kept apart from any result, so that it can't put a name to one. */
    bars: { hash: string; subject: string; expires_at: number };
  }
}

export const BARS: Table<'bars'> = {
  name: 'bars',
  key: ['hash'],
  erasure: 'names nobody',
  expiry: (row, now) => row('expires_at', '<=', now),
};

/** A bar keeps someone who was forgotten from a second attempt. Its subject is a day or a race's id. */
export class BarStore {
  constructor(private readonly database: Database) {}

  async has(personId: string, subject: string): Promise<boolean> {
    return (await this.#among(personId, [subject])).length > 0;
  }

  /** All that the person is still barred from. */
  async subjectsOf(personId: string, now: number): Promise<string[]> {
    const standing = await this.database.query((sql) =>
      sql.selectFrom('bars').select('subject').distinct().where('expires_at', '>', now).execute(),
    );
    const subjects = standing.map(({ subject }) => subject);
    return subjects.length > 0 ? this.#among(personId, subjects) : [];
  }

  async #among(personId: string, subjects: string[]): Promise<string[]> {
    const hashes = subjects.map(await keyedHashOf(this.database, personId));
    const bars = await this.database.query((sql) =>
      sql.selectFrom('bars').select('subject').where('hash', 'in', hashes).execute(),
    );
    return bars.map(({ subject }) => subject);
  }
}

export function bar(sql: Sql, { hashFor }: Erasing, subject: string, until: number) {
  return sql
    .insertInto('bars')
    .values({ hash: hashFor(subject), subject, expires_at: until })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
