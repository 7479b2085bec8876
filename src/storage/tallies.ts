import { PostgresAdapter, sql as raw } from 'kysely';
import type { Day } from '../domain/day.js';
import type { Standing } from './daily/rows.js';
import type { Sql, Tables } from './tables.js';

type Tally = Tables['tallies'];

export const TALLY_KEY = ['last_day', 'guild_id', 'list', 'score', 'seconds'] as const;

// Counts of the people who stand alike on servers' tables, so that no table is counted to be read.

/**
 * Every change to a person's entries or points goes through this, last in its transaction. Only
 * the tables that can still be asked for are kept right.
 */
export async function followTallies(
  sql: Sql,
  personId: string,
  today: Day,
  change: () => Promise<void>,
): Promise<void> {
  // SQLite has one writer at a time. A row's lock would not do, as the person may have no row yet.
  if (sql.getExecutor().adapter instanceof PostgresAdapter) {
    await raw`select pg_advisory_xact_lock(hashtextextended(${personId}, 0))`.execute(sql);
  }
  const standings = sql
    .selectFrom('standings')
    .select(TALLY_KEY)
    .where('person_id', '=', personId)
    .where('last_day', '>=', today - 1);
  const before = await standings.execute();
  await change();
  const after = await standings.execute();
  await addUp(sql, [...counting(-1, before, after), ...counting(1, after, before)]);
}

const keyOf = (standing: Standing) => TALLY_KEY.map((column) => standing[column]).join();

function counting(people: number, standings: Standing[], except: Standing[]): Tally[] {
  const unchanged = new Set(except.map(keyOf));
  return standings
    .filter((each) => !unchanged.has(keyOf(each)))
    .map((each) => ({ ...each, people }));
}

async function addUp(sql: Sql, changes: Tally[]): Promise<void> {
  if (changes.length === 0) return;
  const tallies = await sql
    .insertInto('tallies')
    // In one order, so that two who win together can't each hold a row that the other wants.
    .values(changes.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)))
    .onConflict((conflict) =>
      conflict
        .columns(TALLY_KEY)
        .doUpdateSet((row) => ({ people: row('tallies.people', '+', row.ref('excluded.people')) })),
    )
    .returningAll()
    .execute();
  const emptied = tallies.filter(({ people }) => people === 0);
  if (emptied.length === 0) return;
  await sql
    .deleteFrom('tallies')
    .where((row) => row.or(emptied.map((tally) => row.and(tally))))
    .execute();
}
