import { FOR_EVER } from '../../domain/daily/contest.js';
import type { Day } from '../../domain/day.js';
import type { Database } from '../database.js';
import { keyedHashOf } from '../secret.js';
import type { Sql, Table } from '../tables.js';
import { lastClosedDay } from './calendar-store.js';
import { noteChange } from './channel-store.js';
import { type DailyEntrant, enter, type Member, memberKeyOf, withdraw } from './entries.js';
import { copyStreak, resultOn, serversOf, takeTurn } from './result-store.js';

declare module '../tables.js' {
  interface Tables {
    /** A person on a server's tables. */
    members: Member & {
      /** Of their latest result, as is the streak. */
      day: number | null;
      streak: number;
      /** A copy of their longest exclusion's last day, for the tables to filter by; or 0. */
      off_until: number;
    };
    /** A strike lasts to the end of its day, and a removal for ever. `/forget` lifts neither. */
    exclusions: Exclusion & { last_day: number };
  }
}

interface Exclusion {
  /** Stands for the person. */
  hash: string;
  guild_id: string;
}

export const MEMBERS: Table<'members'> = {
  name: 'members',
  key: ['person_id', 'guild_id'],
  erasure: {
    columns: ['person_id'],
    // Today's posts are to lose their name.
    first: async (sql, { personId }) => noteChange(sql, await serversOf(sql, personId, FOR_EVER)),
  },
  expiry: 'never',
};

export const EXCLUSIONS: Table<'exclusions'> = {
  name: 'exclusions',
  key: ['hash', 'guild_id', 'last_day'],
  erasure: 'names nobody',
  expiry: (row, now) => row('last_day', '<=', lastClosedDay(now)),
};

/** Who is on each server's tables, and who is kept off them. */
export class MemberStore {
  constructor(private readonly database: Database) {}

  /** Puts a person, and their attempt of today, on a server's tables. */
  join(entrant: DailyEntrant): Promise<void> {
    return this.#change(entrant, async (sql, exclusion) => {
      await sql
        .insertInto('members')
        .values({ ...memberKeyOf(entrant), streak: 0, off_until: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await copyStreak(sql, entrant.personId);
      if (!(await followExclusions(sql, entrant, exclusion))) return;
      await enter(sql, entrant, await resultOn(sql, entrant.personId, entrant.day));
    });
  }

  /** Takes today's entry off a server's tables, and bars new ones. They need not have played. */
  exclude(entrant: DailyEntrant, lastDay: Day): Promise<void> {
    return this.#change(entrant, async (sql, exclusion) => {
      await sql
        .insertInto('exclusions')
        .values({ ...exclusion, last_day: lastDay })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await followExclusions(sql, entrant, exclusion);
      await withdraw(sql, entrant);
      await noteChange(sql, [entrant.guildId]);
    });
  }

  /** Ends a removal, but no strike. False if there was none. */
  restore(entrant: DailyEntrant): Promise<boolean> {
    return this.#change(entrant, async (sql, exclusion) => {
      const { numDeletedRows } = await sql
        .deleteFrom('exclusions')
        .where((row) => row.and({ ...exclusion, last_day: FOR_EVER }))
        .executeTakeFirstOrThrow();
      const result = await resultOn(sql, entrant.personId, entrant.day);
      if ((await followExclusions(sql, entrant, exclusion)) && result)
        await enter(sql, entrant, result);
      await noteChange(sql, [entrant.guildId]);
      return numDeletedRows > 0;
    });
  }

  /** The last day for which a person is kept off that server's tables, or any server's; or 0. */
  async offUntil(personId: string, guildId?: string): Promise<Day> {
    const hash = await this.#hashOf(personId);
    return this.database.query((sql) =>
      lastDayOf(sql, guildId ? { hash, guild_id: guildId } : { hash }),
    );
  }

  async #change<T>(
    { personId, guildId }: DailyEntrant,
    work: (sql: Sql, exclusion: Exclusion) => Promise<T>,
  ): Promise<T> {
    const hash = await this.#hashOf(personId);
    return this.database.transaction(async (sql) => {
      await takeTurn(sql, personId);
      return work(sql, { hash, guild_id: guildId });
    });
  }

  async #hashOf(personId: string): Promise<string> {
    return (await keyedHashOf(this.database, personId))('excluded');
  }
}

/** Brings their row up to date. True if they are a member who counts today. */
async function followExclusions(
  sql: Sql,
  entrant: DailyEntrant,
  exclusion: Exclusion,
): Promise<boolean> {
  const offUntil = await lastDayOf(sql, exclusion);
  const { numUpdatedRows } = await sql
    .updateTable('members')
    .set({ off_until: offUntil })
    .where((row) => row.and(memberKeyOf(entrant)))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 && offUntil < entrant.day;
}

async function lastDayOf(sql: Sql, exclusion: Partial<Exclusion>): Promise<Day> {
  const { last } = await sql
    .selectFrom('exclusions')
    .select(({ fn }) => fn.max<number | null>('last_day').as('last'))
    .where((row) => row.and(exclusion))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}
