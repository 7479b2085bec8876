import type { CalendarDay } from '../domain/daily/calendar.js';
import type { Database } from './database.js';
import { deletePerson, shutOut, type Visitor } from './people.js';
import { hasSharedUpload } from './saved-tables.js';
import { keyedHashOf } from './secret.js';
import type { RollbackCopies } from './sqlite/rollback-copies.js';
import { TABLES } from './table-list.js';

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

  async erasePerson(visitor: Visitor, today: CalendarDay): Promise<Erased> {
    const hashFor = await keyedHashOf(this.database, visitor.id);
    const erasing = { personId: visitor.id, hashFor, today, now: visitor.at };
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
}
