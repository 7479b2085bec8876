import { sql as raw } from 'kysely';
import type { DailyResult } from '../../domain/daily/result.js';
import type { Day } from '../../domain/day.js';
import { bar } from '../bar-store.js';
import type { Database } from '../database.js';
import { isSqlite } from '../migrations/step.js';
import type { Write } from '../saved-store.js';
import type { Erasing, Sql, Table } from '../tables.js';
import { noteChange } from './channel-store.js';
import { enter } from './entries.js';

declare module '../tables.js' {
  interface Tables {
    results: DailyResult & { person_id: string };
  }
}

export const RESULTS: Table<'results'> = {
  name: 'results',
  key: ['person_id', 'day'],
  erasure: { columns: ['person_id'], first: barIfAttempted },
  expiry: 'never',
};

/** People's results at the daily. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  on(personId: string, day: Day): Promise<DailyResult | undefined> {
    return this.database.query((sql) => resultOn(sql, personId, day));
  }

  /** Newest first. */
  since(personId: string, first: Day): Promise<DailyResult[]> {
    return this.database.query((sql) =>
      resultsOf(sql, personId).where('day', '>=', first).execute(),
    );
  }

  /** It counts in every server that the person has joined, and is not kept off. */
  recording(personId: string, result: DailyResult): Write {
    return async (sql) => {
      await takeTurn(sql, personId);
      await sql
        .insertInto('results')
        .values({ person_id: personId, ...result })
        .execute();
      await copyStreak(sql, personId);
      if (result.outcome === 'late') return;
      const guildIds = await serversOf(sql, personId, result.day);
      for (const guildId of guildIds) {
        await enter(sql, { guildId, personId, day: result.day }, result);
      }
      await noteChange(sql, guildIds);
    };
  }
}

/**
 * Makes the changes to one person's entries wait for each other, as SQLite does by itself. A row's
 * lock would not do, since the person may have no row.
 */
export async function takeTurn(sql: Sql, personId: string): Promise<void> {
  if (isSqlite(sql)) return;
  await raw`select pg_advisory_xact_lock(hashtextextended(${personId}, 0))`.execute(sql);
  // An erasure locks the person and then their rows, so the other order would deadlock with it.
  await sql.selectFrom('people').select('id').where('id', '=', personId).forKeyShare().execute();
}

/** In one order, so that two who win together can't each hold a row that the other wants. */
export async function serversOf(sql: Sql, personId: string, day: Day): Promise<string[]> {
  const rows = await sql
    .selectFrom('members')
    .select('guild_id')
    .where('person_id', '=', personId)
    .where('off_until', '<', day)
    .orderBy('guild_id')
    .execute();
  return rows.map((row) => row.guild_id);
}

export function resultOn(sql: Sql, personId: string, day: Day): Promise<DailyResult | undefined> {
  return resultsOf(sql, personId).where('day', '=', day).executeTakeFirst();
}

export async function copyStreak(sql: Sql, personId: string): Promise<void> {
  const latest = await resultsOf(sql, personId)
    .where('outcome', '!=', 'late')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return;
  await sql
    .updateTable('members')
    .set({ day: latest.day, streak: latest.streak })
    .where('person_id', '=', personId)
    .execute();
}

function resultsOf(sql: Sql, personId: string) {
  return sql
    .selectFrom('results')
    .select(['day', 'outcome', 'steps', 'unit', 'ms', 'par', 'points', 'streak'])
    .where('person_id', '=', personId)
    .orderBy('day', 'desc');
}

async function barIfAttempted(sql: Sql, erasing: Erasing): Promise<void> {
  const { personId, today } = erasing;
  const attempt = await sql
    .selectFrom('games')
    .select('id')
    .where((where) => where.and({ owner_id: personId, day: today.day }))
    .executeTakeFirst();
  if (attempt) await bar(sql, erasing, String(today.day), today.closesAt);
}
