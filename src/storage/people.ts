import { createHash } from 'node:crypto';
import { CompiledQuery, type ExpressionBuilder } from 'kysely';
import { DAY_MS } from '../domain/day.js';
import type { Database } from './database.js';
import { isOrphan, StorageError } from './faults.js';
import { isSqlite } from './migrations/step.js';
import type { Sql, Table, Tables } from './tables.js';

/** Longer than any request lasts, since its token dies in 15 minutes. */
const LONGEST_REQUEST_MS = 20 * 60_000;

declare module './tables.js' {
  interface Tables {
    /** The latest `/forget` of anyone with this mark. */
    erasures: { mark: number; request_id: string; erased_at: number };
  }
}

/** Everything that names a person refers to their row, so nothing can name one who is erased. */
export const PEOPLE: Table<'people'> = {
  name: 'people',
  key: ['id'],
  erasure: { columns: ['id'] },
  // The sweeper deletes those whom nothing names.
  expiry: 'with its parent',
};

export const ERASURES: Table<'erasures'> = {
  name: 'erasures',
  key: ['mark'],
  erasure: 'names nobody',
  expiry: isSettled,
};

/** No request that began before the erasure can still be under way. */
export function isSettled(row: ExpressionBuilder<Tables, 'erasures'>, now: number) {
  return row('erased_at', '<', now - LONGEST_REQUEST_MS);
}

/** A person, in one of their requests. */
export interface Visitor {
  readonly id: string;
  /** Discord's, which rises with time whatever our clocks say. */
  readonly requestId: string;
  readonly at: number;
}

/** The request began before its sender's `/forget`, so it may store nothing about them. */
class ErasedMeanwhile extends Error {}

const STANDING = `select
  (select review_at from people where id = $1) as review_at,
  (select request_id from erasures where mark = $2) as erased_by`;

interface Standing {
  review_at: number | null;
  erased_by: string | null;
}

export class People {
  constructor(private readonly database: Database) {}

  /** Lets rows name the visitor. For someone who is known, it is one read. */
  async enrol(visitor: Visitor): Promise<void> {
    const standing = await this.database.query((sql) => standingOf(sql, visitor));
    if (isErasedSince(standing, visitor)) throw new ErasedMeanwhile();
    if ((standing?.review_at ?? 0) > visitor.at + LONGEST_REQUEST_MS) return;
    try {
      await this.database.transaction(async (sql) => {
        // In this order, since the first waits for an erasure that is under way.
        await holdPerson(sql, visitor.id, visitor.at);
        if (isErasedSince(await standingOf(sql, visitor), visitor)) throw new ErasedMeanwhile();
      });
    } catch (error) {
      const isErased = error instanceof StorageError && error.cause instanceof ErasedMeanwhile;
      throw isErased ? error.cause : error;
    }
  }

  /** Whether a request failed only because its sender was erased after it had enrolled them. */
  async isDueToErasure(fault: unknown, id: string): Promise<boolean> {
    if (fault instanceof ErasedMeanwhile) return true;
    if (!isOrphan(fault)) return false;
    const standing = await this.database.query((sql) => standingOf(sql, { id })).catch(() => {});
    return standing?.review_at === null && standing.erased_by !== null;
  }
}

/** Stores the person if need be, and locks their row. */
async function holdPerson(sql: Sql, id: string, now: number): Promise<void> {
  const review = { review_at: now + DAY_MS };
  await sql
    .insertInto('people')
    .values({ id, ...review })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(review))
    .execute();
}

/** No row can come to name the person until this transaction ends. SQLite has one writer anyway. */
export async function shutOut(sql: Sql, { id, at }: Visitor): Promise<void> {
  if (isSqlite(sql)) return;
  await holdPerson(sql, id, at);
  await sql.selectFrom('people').select('id').where('id', '=', id).forUpdate().execute();
}

/** Deletes the person, and turns away their requests that began before this one. */
export async function deletePerson(sql: Sql, { id, requestId, at }: Visitor): Promise<void> {
  const erasure = { request_id: requestId, erased_at: at };
  await sql.deleteFrom('people').where('id', '=', id).execute();
  await sql
    .insertInto('erasures')
    .values({ mark: markOf(id), ...erasure })
    .onConflict((conflict) => conflict.column('mark').doUpdateSet(erasure))
    .execute();
}

/** A subquery: when the person, or anyone with their mark, was erased in the last few minutes. */
export function lastErasureOf(sql: Sql, id: string) {
  return sql.selectFrom('erasures').select('erased_at').where('mark', '=', markOf(id));
}

async function standingOf(sql: Sql, { id }: Pick<Visitor, 'id'>): Promise<Standing | undefined> {
  return (await sql.executeQuery<Standing>(CompiledQuery.raw(STANDING, [id, markOf(id)]))).rows[0];
}

function isErasedSince(standing: Standing | undefined, { requestId }: Visitor): boolean {
  return !!standing?.erased_by && BigInt(standing.erased_by) > BigInt(requestId);
}

/** Two bytes, which thousands of Discord's users share, so that it names none of them. */
function markOf(id: string): number {
  return createHash('sha256').update(id).digest().readUInt16BE();
}
