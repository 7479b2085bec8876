import { type Expression, expressionBuilder, sql as raw, type SqlBool } from 'kysely';
import { DAY_MS } from '../domain/day.js';
import type { Database } from './database.js';
import { deleteUnusedMazes, MAZE_USERS } from './maze-store.js';
import { isSettled } from './people.js';
import type { RollbackCopies } from './sqlite/rollback-copies.js';
import { TABLES } from './table-list.js';
import type { AnyTable, Sql } from './tables.js';

const BATCH = 100;

/** Deletes what has had its time. */
export class Expiry {
  constructor(
    private readonly database: Database,
    private readonly rollbackCopies: RollbackCopies,
  ) {}

  /** Call it before `deleteExpired`, which takes away the note that someone was erased. */
  async clearTraces(now: number): Promise<void> {
    const erasure = await this.database.query((sql) =>
      sql
        .selectFrom('erasures')
        .select('mark')
        .where((row) => isSettled(row, now))
        .limit(1)
        .executeTakeFirst(),
    );
    if (erasure) await this.database.rewrite();
  }

  /** One small batch from each table. True if there may be more. */
  async deleteExpired(now: number): Promise<boolean> {
    const isMore = await this.database.transaction(async (sql) => {
      const counts: number[] = [];
      for (const table of TABLES.toReversed()) {
        if (typeof table.expiry === 'string') continue;
        counts.push(await deleteBatch(sql, table, table.expiry(expressionBuilder(), now)));
      }
      counts.push(await reviewPeople(sql, now));
      return counts.some((count) => count >= BATCH);
    });
    if (!isMore) await this.rollbackCopies.deleteOld(now);
    return isMore;
  }
}

async function deleteBatch(sql: Sql, { name, key }: AnyTable, isExpired: Expression<SqlBool>) {
  const [table, columns] = [raw.table(name), raw.join(key.map((column) => raw.ref(column)))];
  const hasMaze = MAZE_USERS.some((user) => user === name);
  const { rows } = await raw<{ maze_id: string }>`
    delete from ${table}
    where (${columns}) in (select ${columns} from ${table} where ${isExpired} limit ${BATCH})
    returning ${hasMaze ? raw.ref('maze_id') : columns}`.execute(sql);
  if (hasMaze) await deleteUnusedMazes(sql, rows);
  return rows.length;
}

/** Deletes the people whom nothing names any more. The others are looked at again in a day. */
async function reviewPeople(sql: Sql, now: number): Promise<number> {
  const due = await sql
    .updateTable('people')
    .set({ review_at: now + DAY_MS })
    .where(
      'id',
      'in',
      sql.selectFrom('people').select('id').where('review_at', '<', now).limit(BATCH),
    )
    .where('review_at', '<', now)
    .returning('id')
    .execute();
  if (due.length === 0) return 0;
  const ids = due.map(({ id }) => id);
  const isUnnamed = raw.join(TABLES.flatMap(absencesFrom), raw` and `);
  await sql.deleteFrom('people').where('id', 'in', ids).where(raw<SqlBool>`${isUnnamed}`).execute();
  return due.length;
}

function absencesFrom({ name, erasure }: AnyTable) {
  if (name === 'people' || erasure === 'names nobody') return [];
  return erasure.columns.map(
    (column) =>
      raw`not exists (select 1 from ${raw.table(name)} where ${raw.ref(column)} = people.id)`,
  );
}
