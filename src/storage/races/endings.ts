import { IDLE_MS } from '../../domain/races/race.js';
import { bar } from '../bar-store.js';
import type { Erasing, Sql } from '../tables.js';

// What ends a race before its time.

/** Ends a race that has started, if it has nobody left to wait for. Lock its row first. */
export function endIfDeserted(sql: Sql, raceId: string, now: number): Promise<unknown> {
  const awaited = sql
    .selectFrom('games')
    .innerJoin('racers', (on) =>
      on.onRef('racers.race_id', '=', 'games.race_id').onRef('racers.seat', '=', 'games.seat'),
    )
    .select('games.id')
    .where('games.race_id', '=', raceId)
    .where('status', '=', 'playing')
    .where((row) => row.or([row('presence', '=', 'in'), row('turns', '>', 0)]));
  return sql
    .updateTable('races')
    .set({ closes_at: now })
    .where('id', '=', raceId)
    .where('starts_at', 'is not', null)
    .where('closes_at', '>', now)
    .where(({ not, exists }) => not(exists(awaited)))
    .execute();
}

/** Takes someone who is being erased, and whose games are gone, out of the races that are on. */
export async function withdraw(sql: Sql, erasing: Erasing): Promise<void> {
  const { personId, now } = erasing;
  const seats = sql.selectFrom('racers').select('race_id').where('person_id', '=', personId);
  const races = await sql
    .updateTable('races')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where((row) => row.or([row('id', 'in', seats), row('owner_id', '=', personId)]))
    .where('closes_at', '>', now - IDLE_MS)
    .returning('id')
    .execute();
  for (const { id } of races) {
    await endIfDeserted(sql, id, now);
    await cancelIfEmpty(sql, id, personId);
  }
  for (const { id, closes_at } of await runningWith(sql, personId, now)) {
    await bar(sql, erasing, id, closes_at);
  }
}

/** The races whose maze the person has been shown, and which others could still lose to them. */
function runningWith(sql: Sql, personId: string, now: number) {
  return sql
    .selectFrom('racers')
    .innerJoin('races', 'races.id', 'race_id')
    .select(['races.id', 'closes_at'])
    .where('person_id', '=', personId)
    .where('presence', '!=', 'left')
    .where('is_personal', '=', 0)
    .where('starts_at', '<=', now)
    .where('closes_at', '>', now)
    .execute();
}

/** With no host and no racer, a lobby or a cup would hold its channel for nobody. */
function cancelIfEmpty(sql: Sql, raceId: string, leaverId: string): Promise<unknown> {
  const others = sql
    .selectFrom('racers')
    .select('seat')
    .where('race_id', '=', raceId)
    .where('person_id', '!=', leaverId)
    .where('presence', '!=', 'left');
  return sql
    .updateTable('races')
    .set({ is_cancelled: 1 })
    .where('id', '=', raceId)
    .where((row) => row.or([row('owner_id', 'is', null), row('owner_id', '=', leaverId)]))
    .where(({ not, exists }) => not(exists(others)))
    .execute();
}
