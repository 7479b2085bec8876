import type { Database } from './database.js';
import { deletePerson, shutOut, type Visitor } from './people.js';
import { hasSharedUpload } from './saved-tables.js';
import type { RollbackCopies } from './sqlite/rollback-copies.js';
import { TABLES } from './table-list.js';
import type { Bar } from './tables.js';

interface Erased {
  /** Whether a maze that they uploaded stays, without its name, in something shared. */
  readonly leavesUpload: boolean;
}

/** Deletes a person, by their wish. */
export class Erasure {
  constructor(
    private readonly database: Database,
    private readonly rollbackCopies: RollbackCopies,
  ) {}

  /** The bar is today's, and is stored only if they have attempted today's daily. */
  async erasePerson(visitor: Visitor, bar: Bar): Promise<Erased> {
    const erasing = { personId: visitor.id, bar, now: visitor.at };
    const erased = await this.database.transaction(async (sql) => {
      await shutOut(sql, visitor);
      const leavesUpload = await hasSharedUpload(sql, visitor.id);
      for (const { erasure } of TABLES.toReversed()) {
        if (erasure !== 'names nobody') await erasure.first?.(sql, erasing);
      }
      await deletePerson(sql, visitor);
      return { leavesUpload };
    });
    await this.rollbackCopies.deleteAll();
    return erased;
  }

  async isBarred({ hash }: Bar): Promise<boolean> {
    const found = await this.database.query((sql) =>
      sql.selectFrom('bars').select('day').where('hash', '=', hash).executeTakeFirst(),
    );
    return found !== undefined;
  }
}
