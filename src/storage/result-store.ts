import type { DailyResult, Ranked } from '../domain/daily-result.js';
import type { Day } from '../domain/day.js';
import type { Database } from './database.js';
import type { Write } from './saved-store.js';
import type { Sql } from './tables.js';

/** Results of the daily, and each server's ranking of them. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  between(personId: string, first: Day, last: Day): Promise<DailyResult[]> {
    return this.database.query((sql) =>
      resultsOf(sql, personId).where('day', '>=', first).where('day', '<=', last).execute(),
    );
  }

  recording(personId: string, result: DailyResult): Write {
    return async (sql) => {
      await sql
        .insertInto('results')
        .values({ person_id: personId, ...result })
        .execute();
      await copyLatestResult(sql, personId);
    };
  }

  /** Puts a person on a server's leaderboard. */
  join(guildId: string, personId: string): Promise<void> {
    return this.database.transaction(async (sql) => {
      await sql
        .insertInto('members')
        .values({ guild_id: guildId, person_id: personId, streak: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await copyLatestResult(sql, personId);
    });
  }

  fewestSteps(guildId: string, day: Day, limit: number): Promise<Ranked[]> {
    return this.database.query((sql) =>
      membersOn(sql, guildId, day)
        .select(['person_id as personId', 'steps as score'])
        .where('steps', '>', 0)
        .orderBy('steps')
        .orderBy('person_id')
        .limit(limit)
        .$castTo<Ranked>()
        .execute(),
    );
  }

  /** Among those whose latest result is of that day. */
  longestStreaks(guildId: string, day: Day, limit: number): Promise<Ranked[]> {
    return this.database.query((sql) =>
      membersOn(sql, guildId, day)
        .select(['person_id as personId', 'streak as score'])
        .where('streak', '>', 0)
        .orderBy('streak', 'desc')
        .orderBy('person_id')
        .limit(limit)
        .execute(),
    );
  }

  /** Equal steps share a place. Undefined for someone with no ranked win on this server's board. */
  placeOf(guildId: string, day: Day, personId: string) {
    return this.database.query(async (sql) => {
      const members = membersOn(sql, guildId, day);
      const own = await members
        .select('steps')
        .where('person_id', '=', personId)
        .executeTakeFirst();
      if (!own?.steps) return undefined;
      const { better } = await members
        .select((select) => select.fn.countAll<number>().as('better'))
        .where('steps', '<', own.steps)
        .executeTakeFirstOrThrow();
      return { place: better + 1, steps: own.steps };
    });
  }
}

async function copyLatestResult(sql: Sql, personId: string): Promise<void> {
  const latest = await resultsOf(sql, personId).limit(1).executeTakeFirst();
  if (!latest) return;
  const { day, outcome, steps, streak } = latest;
  await sql
    .updateTable('members')
    .set({ day, streak, steps: outcome === 'won' ? steps : null })
    .where('person_id', '=', personId)
    .execute();
}

function resultsOf(sql: Sql, personId: string) {
  return sql
    .selectFrom('results')
    .select(['day', 'outcome', 'steps', 'streak'])
    .where('person_id', '=', personId)
    .orderBy('day', 'desc');
}

function membersOn(sql: Sql, guildId: string, day: Day) {
  return sql.selectFrom('members').where('guild_id', '=', guildId).where('day', '=', day);
}
