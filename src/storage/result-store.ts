import type { DailyResult } from '../domain/daily/result.js';
import type { Day } from '../domain/day.js';
import type { Database } from './database.js';
import { type DailyEntrant, enter, entryKeyOf, strikeOff } from './entries.js';
import { holdPerson } from './people.js';
import type { Write } from './saved-store.js';
import type { Sql } from './tables.js';
import { followTallies } from './tallies.js';

/** People's results at the daily, and their entries in the servers where they play. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  on(personId: string, day: Day): Promise<DailyResult | undefined> {
    return this.database.query((sql) =>
      resultsOf(sql, personId).where('day', '=', day).executeTakeFirst(),
    );
  }

  /** Newest first. */
  since(personId: string, first: Day): Promise<DailyResult[]> {
    return this.database.query((sql) =>
      resultsOf(sql, personId).where('day', '>=', first).execute(),
    );
  }

  /** It counts in every server that the person has joined. */
  recording(personId: string, result: DailyResult, today: Day): Write {
    return (sql) =>
      followTallies(sql, personId, today, async () => {
        await sql
          .insertInto('results')
          .values({ person_id: personId, ...result })
          .execute();
        await copyStreak(sql, personId);
        for (const guildId of await serversOf(sql, personId)) {
          await enter(sql, { guildId, personId, day: result.day }, result);
        }
      });
  }

  /** Puts a person, and their attempt of today, on a server's tables. */
  join(entrant: DailyEntrant): Promise<void> {
    const { guildId, personId, day } = entrant;
    return this.#change(entrant, async (sql) => {
      await sql
        .insertInto('members')
        .values({ guild_id: guildId, person_id: personId, streak: 0, week_points: 0, points: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await copyStreak(sql, personId);
      await enter(
        sql,
        entrant,
        await resultsOf(sql, personId).where('day', '=', day).executeTakeFirst(),
      );
    });
  }

  /** Takes today's entry off a server's tables, and keeps it off. They need not have played yet. */
  strike(entrant: DailyEntrant): Promise<void> {
    return this.#change(entrant, async (sql) => {
      await holdPerson(sql, entrant.personId, 0);
      await strikeOff(sql, entrant);
    });
  }

  async isStruck(entrant: DailyEntrant): Promise<boolean> {
    const entry = await this.database.query((sql) =>
      sql
        .selectFrom('entries')
        .select('is_struck')
        .where((row) => row.and(entryKeyOf(entrant)))
        .executeTakeFirst(),
    );
    return entry?.is_struck === 1;
  }

  #change({ personId, day }: DailyEntrant, work: (sql: Sql) => Promise<void>): Promise<void> {
    return this.database.transaction((sql) => followTallies(sql, personId, day, () => work(sql)));
  }
}

/** In one order, so that two who win together can't each hold a row that the other wants. */
async function serversOf(sql: Sql, personId: string): Promise<string[]> {
  const rows = await sql
    .selectFrom('members')
    .select('guild_id')
    .where('person_id', '=', personId)
    .orderBy('guild_id')
    .execute();
  return rows.map((row) => row.guild_id);
}

async function copyStreak(sql: Sql, personId: string): Promise<void> {
  const latest = await resultsOf(sql, personId).limit(1).executeTakeFirst();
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
    .select(['day', 'outcome', 'steps', 'unit', 'ms', 'par', 'streak'])
    .where('person_id', '=', personId)
    .orderBy('day', 'desc');
}
