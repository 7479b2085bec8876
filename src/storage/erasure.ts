import { sql as raw } from 'kysely';
import type { Database } from './database.js';
import { deletePerson, holdPerson, type Visitor } from './people.js';
import { hasSharedUpload } from './saved-tables.js';
import { TABLES } from './table-list.js';
import type { Bar, Sql } from './tables.js';

interface Erased {
  /** Whether a maze that they uploaded stays, without its name, in something shared. */
  readonly leavesUpload: boolean;
}

/** Deletes a person, by their wish. */
export class Erasure {
  constructor(private readonly database: Database) {}

  /** The bar is today's, and is stored only if they have attempted today's daily. */
  erasePerson(visitor: Visitor, bar: Bar): Promise<Erased> {
    const erasing = { personId: visitor.id, bar, now: visitor.at };
    return this.database.transaction(async (sql) => {
      await this.#shutOutWriters(sql, visitor);
      const leavesUpload = await hasSharedUpload(sql, visitor.id);
      for (const { erasure } of TABLES.toReversed()) {
        if (erasure !== 'names nobody') await erasure.first?.(sql, erasing);
      }
      await deletePerson(sql, visitor);
      return { leavesUpload };
    });
  }

  async isBarred({ hash }: Bar): Promise<boolean> {
    const found = await this.database.query((sql) =>
      sql.selectFrom('bars').select('day').where('hash', '=', hash).executeTakeFirst(),
    );
    return found !== undefined;
  }

  /** No row can come to name them from here on. SQLite has one writer at a time anyway. */
  async #shutOutWriters(sql: Sql, { id, at }: Visitor): Promise<void> {
    if (this.database.location.kind === 'sqlite') return;
    // A press may hold a game and want this person. The erasure gives way, and is tried again.
    await raw`set local lock_timeout = 100`.execute(sql);
    await holdPerson(sql, id, at);
    await sql.selectFrom('people').select('id').where('id', '=', id).forUpdate().execute();
  }
}
