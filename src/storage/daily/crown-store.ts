import { type Expression, sql as raw, type SqlBool } from 'kysely';
import { type Contest, contestOn, type Span } from '../../domain/daily/contest.js';
import type { Champions } from '../../domain/daily/ranking.js';
import { type Day, dayOf } from '../../domain/day.js';
import type { Database } from '../database.js';
import type { Sql, Table } from '../tables.js';
import { keptOff, type Standing, scoresOf } from './scores.js';

declare module '../tables.js' {
  interface Tables {
    /** A day, week or month in which someone in a server won. Its champions are written once. */
    contests: ContestKey & {
      /** How many were crowned; null until they are. */
      champions: number | null;
      score: number | null;
      /** The day of the post or recap that named them. */
      announced_on: number | null;
    };
    crowns: ContestKey & { person_id: string };
  }
}

export interface ContestKey {
  last_day: number;
  guild_id: string;
  span: Span;
}

/** The longest that last month can be ago, and a day for any time zone. */
const DAYS_SHOWN = 32;
const BATCH = 100;

export const CONTESTS: Table<'contests'> = {
  name: 'contests',
  key: ['last_day', 'guild_id', 'span'],
  erasure: 'names nobody',
  expiry: (_, now) => isPastShowing(now),
};

export const CROWNS: Table<'crowns'> = {
  name: 'crowns',
  key: ['person_id', 'guild_id', 'span', 'last_day'],
  erasure: { columns: ['person_id'] },
  expiry: 'never',
};

export function contestKeyOf(guildId: string, { span, last }: Contest): ContestKey {
  return { last_day: last, guild_id: guildId, span };
}

/** After weeks with the bot off, what closed long ago may still be waiting for its crowns. */
export function isPastShowing(now: number): Expression<SqlBool> {
  return raw`last_day < ${dayOf(now) - DAYS_SHOWN}
    and last_day not in (select last_day from contests where champions is null)`;
}

/** Who won each day, week and month in each server. */
export class CrownStore {
  constructor(private readonly database: Database) {}

  /**
   * Crowns some of the contests that have closed: in one server, in one person's, or anywhere. True
   * if there may be more.
   */
  async award(today: Day, { guildId, personId }: { guildId?: string; personId?: string }) {
    const closed = await this.database.query((sql) =>
      sql
        .selectFrom('contests')
        .select(CONTESTS.key)
        .where('champions', 'is', null)
        .where('last_day', '<', today)
        .$if(!!guildId, (some) => some.where('guild_id', '=', guildId ?? ''))
        .$if(!!personId, (some) =>
          some.where(
            'guild_id',
            'in',
            sql
              .selectFrom('members')
              .select('guild_id')
              .where('person_id', '=', personId ?? ''),
          ),
        )
        .limit(BATCH)
        .execute(),
    );
    for (const key of closed) await this.database.transaction((sql) => crown(sql, key, today));
    return closed.length === BATCH;
  }

  /** Undefined if there are none to name, or if they were named before today. */
  toAnnounce({ guildId, contest, today }: Standing, limit: number): Promise<Champions | undefined> {
    const key = contestKeyOf(guildId, contest);
    return this.database.query(async (sql) => {
      const row = await sql
        .selectFrom('contests')
        .selectAll()
        .where((each) => each.and(key))
        .executeTakeFirst();
      if (!row?.score || (row.announced_on ?? today) < today) return undefined;
      const crowned = await crownsOf(sql, key)
        .select(({ fn }) => ['person_id', fn.countAll<number>().over().as('total')])
        .where('person_id', 'not in', keptOff(sql, guildId))
        .orderBy('person_id')
        .limit(limit)
        .execute();
      const personIds = crowned.map((each) => each.person_id);
      return crowned[0] && { contest, points: row.score, personIds, total: crowned[0].total };
    });
  }

  async markAnnounced({ guildId, contest, today }: Standing): Promise<void> {
    await this.database.query((sql) =>
      sql
        .updateTable('contests')
        .set({ announced_on: today })
        .where((row) => row.and(contestKeyOf(guildId, contest)))
        .execute(),
    );
  }

  /** A day, week or month counts once, in however many servers it was won. */
  countsOf(personId: string): Promise<{ span: Span; crowns: number }[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('crowns')
        .select(({ fn }) => ['span', fn.count<number>('last_day').distinct().as('crowns')])
        .where('person_id', '=', personId)
        .groupBy('span')
        .execute(),
    );
  }
}

/** The winning score of a crowned contest, and how many who had it have been erased. */
export function forgottenChampions(sql: Sql, { guildId, contest }: Standing) {
  const key = contestKeyOf(guildId, contest);
  const left = crownsOf(sql, key).select(({ fn }) => fn.countAll().as('people'));
  return sql
    .selectFrom('contests')
    .select(['score', raw<number | null>`champions - ${left}`.as('people')])
    .where((row) => row.and(key))
    .executeTakeFirst();
}

function crownsOf(sql: Sql, key: ContestKey) {
  return sql.selectFrom('crowns').where((row) => row.and(key));
}

async function crown(sql: Sql, key: ContestKey, today: Day): Promise<void> {
  const contestRow = sql.updateTable('contests').where((row) => row.and(key));
  // Of two processes, only the one that changes the row goes on.
  const claim = contestRow.set({ champions: 0 }).where('champions', 'is', null);
  if ((await claim.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return;
  const contest = contestOn(key.last_day, key.span);
  const scores = scoresOf(sql, { guildId: key.guild_id, contest, today });
  const best = await scores.select(['rank', 'score']).orderBy('rank').limit(1).executeTakeFirst();
  if (!best) return;
  const { numInsertedOrUpdatedRows } = await sql
    .insertInto('crowns')
    .columns(CROWNS.key)
    .expression(
      scores
        .select(({ val, lit }) => [
          'personId',
          val(key.guild_id).as('guild_id'),
          val(key.span).as('span'),
          lit(key.last_day).as('last_day'),
        ])
        .where('rank', '=', best.rank),
    )
    .executeTakeFirstOrThrow();
  await contestRow
    .set({ champions: Number(numInsertedOrUpdatedRows), score: best.score })
    .execute();
}
