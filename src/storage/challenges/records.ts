import { BETWEEN_CHALLENGES_MS } from '../../domain/challenges/challenge.js';
import { lastErasureOf } from '../people.js';
import type { Sql } from '../tables.js';

// Each person's counts of challenges, and when they last set one.

export async function openRecord(sql: Sql, personId: string): Promise<void> {
  await sql
    .insertInto('challenge_records')
    .values({ person_id: personId, set_count: 0, won_count: 0, last_set_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function readRecord(sql: Sql, personId: string) {
  return sql
    .selectFrom('challenge_records')
    .selectAll()
    .where('person_id', '=', personId)
    .executeTakeFirst();
}

export async function countWin(sql: Sql, personId: string): Promise<void> {
  await updating(sql, personId)
    .set((row) => ({ won_count: row('won_count', '+', 1) }))
    .execute();
}

/** Counts a challenge as set, or else gives the time of the person's next turn. */
export async function claimTurn(sql: Sql, personId: string, now: number) {
  const since = now - BETWEEN_CHALLENGES_MS;
  const beforeErasure = await lastSetBeforeErasure(sql, personId, since);
  if (beforeErasure !== undefined) return beforeErasure + BETWEEN_CHALLENGES_MS;
  await openRecord(sql, personId);
  const { numUpdatedRows } = await updating(sql, personId)
    .set((row) => ({ last_set_at: now, set_count: row('set_count', '+', 1) }))
    .where('last_set_at', '<=', since)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 1n) return undefined;
  return ((await readRecord(sql, personId))?.last_set_at ?? now) + BETWEEN_CHALLENGES_MS;
}

export function releaseTurn(sql: Sql, personId: string, claimedAt: number) {
  return updating(sql, personId)
    .set((row) => ({ last_set_at: 0, set_count: row('set_count', '-', 1) }))
    .where('last_set_at', '=', claimedAt)
    .execute();
}

/** `/forget` deletes the record. A card that lost its setter just then is taken to be theirs. */
async function lastSetBeforeErasure(sql: Sql, personId: string, since: number) {
  const orphan = await sql
    .selectFrom('challenges')
    .select('set_at')
    .where('setter_id', 'is', null)
    .where('set_at', '>', since)
    .where('set_at', '<=', lastErasureOf(sql, personId))
    .orderBy('set_at', 'desc')
    .executeTakeFirst();
  return orphan?.set_at;
}

function updating(sql: Sql, personId: string) {
  return sql.updateTable('challenge_records').where('person_id', '=', personId);
}
