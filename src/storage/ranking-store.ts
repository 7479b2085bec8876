import { type Expression, sql as raw } from 'kysely';
import { type Ranked, type Ranking, withPlaces } from '../domain/daily/ranking.js';
import type { Day } from '../domain/day.js';
import { FOR_EVER, type Standing } from './daily/rows.js';
import type { Database } from './database.js';
import type { Sql } from './tables.js';

/** Which server's table, how much of its top, and whose own place. */
interface Wanted {
  readonly guildId: string;
  readonly limit: number;
  readonly personId: string;
}

type Count = Expression<{ people: number }>;

/** The rows that were read, and the counts that are yet to be. */
interface Findings {
  readonly best: Ranked[];
  readonly own?: Ranked;
  readonly everyone: Count;
  readonly ahead: Count[];
}

/** Reads servers' tables: the top from an index, and totals and places from the tallies. */
export class RankingStore {
  constructor(private readonly database: Database) {}

  ofDay(day: Day, { guildId, limit, personId }: Wanted): Promise<Ranking> {
    return this.database.snapshot(async (sql) => {
      const winners = winnersOn(sql, guildId, day);
      const best = await winners.limit(limit).execute();
      const own = await winners.where('person_id', '=', personId).executeTakeFirst();
      const everyone = peopleIn(sql, guildId, 'steps', day);
      const ahead = own ? aheadOn(sql, guildId, day, own) : [];
      return rankingOf(sql, { best, own, everyone, ahead });
    });
  }

  /** Of the week that begins on that Monday, or else of all time. */
  ofPoints(week: Day | undefined, { guildId, limit, personId }: Wanted): Promise<Ranking> {
    const points = week === undefined ? 'points' : 'week_points';
    return this.database.snapshot(async (sql) => {
      const members = sql.selectFrom('members').where('guild_id', '=', guildId);
      const scorers = (week === undefined ? members : members.where('week', '=', week))
        .select((row) => ['person_id as personId', row.ref(points).as('score')])
        .where(points, '>', 0)
        .orderBy(points, 'desc')
        .orderBy('person_id');
      const best = await scorers.limit(limit).execute();
      const own = await scorers.where('person_id', '=', personId).executeTakeFirst();
      const everyone = peopleIn(sql, guildId, points, week === undefined ? FOR_EVER : week + 6);
      const ahead = own ? [everyone.where('score', '>', own.score)] : [];
      return rankingOf(sql, { best, own, everyone, ahead });
    });
  }

  /** A day's best, and how many played it, whether or not they won. */
  turnout(guildId: string, day: Day, limit: number) {
    return this.database.snapshot(async (sql) => ({
      best: withPlaces(await winnersOn(sql, guildId, day).limit(limit).execute()),
      played: (await peopleIn(sql, guildId, 'played', day).executeTakeFirstOrThrow()).people,
    }));
  }

  /** Yesterday's streak is alive until today is lost or over, or its owner is struck off. */
  longestStreaks(guildId: string, today: Day, limit: number): Promise<Ranked[]> {
    return this.database.query((sql) => {
      // A day at a time, since each is in order in the index.
      const asOf = (day: Day) =>
        sql
          .selectFrom('members')
          .select(['person_id as personId', 'streak as score'])
          .where((row) => row.and({ guild_id: guildId, day }))
          .where('streak', '>', 0)
          .where('person_id', 'not in', entriesOn(sql, guildId, today, 1).select('person_id'))
          .orderBy('streak', 'desc')
          .orderBy('person_id')
          .limit(limit)
          .as('longest');
      return sql
        .selectFrom(asOf(today))
        .selectAll()
        .unionAll(sql.selectFrom(asOf(today - 1)).selectAll())
        .orderBy('score', 'desc')
        .orderBy('personId')
        .limit(limit)
        .execute();
    });
  }

  /** The days up to `last` on which someone in the server won, newest first. */
  async winningDays(guildId: string, last: Day): Promise<Day[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('winning_days')
        .select('day')
        .where('guild_id', '=', guildId)
        .where('day', '<=', last)
        .where('winners', '>', 0)
        .orderBy('day', 'desc')
        .execute(),
    );
    return rows.map(({ day }) => day);
  }
}

function entriesOn(sql: Sql, guildId: string, day: Day, isStruck: 0 | 1 = 0) {
  return sql
    .selectFrom('entries')
    .where((row) => row.and({ guild_id: guildId, day, is_struck: isStruck }));
}

function winnersOn(sql: Sql, guildId: string, day: Day) {
  return entriesOn(sql, guildId, day)
    .select(['person_id as personId', 'steps as score', 'ms'])
    .where('steps', '>', 0)
    .orderBy('steps')
    .orderBy('ms')
    .orderBy('person_id')
    .$castTo<Ranked>();
}

/** Those with fewer steps, then those with fewer seconds, then those quicker within the second. */
function aheadOn(sql: Sql, guildId: string, day: Day, { score, ms = 0 }: Ranked): Count[] {
  const seconds = Math.floor(ms / 1000);
  return [
    peopleIn(sql, guildId, 'steps', day).where('score', '<', score),
    peopleIn(sql, guildId, 'seconds', day)
      .where('score', '=', score)
      .where('seconds', '<', seconds),
    entriesOn(sql, guildId, day)
      .select(({ fn }) => fn.countAll<number>().as('people'))
      .where('steps', '=', score)
      .where('ms', '>=', 1000 * seconds)
      .where('ms', '<', ms),
  ];
}

function peopleIn(sql: Sql, guildId: string, list: Standing['list'], lastDay: Day) {
  return sql
    .selectFrom('tallies')
    .select(({ fn, lit }) => fn.coalesce(fn.sum<number>('people'), lit(0)).as('people'))
    .where((row) => row.and({ last_day: lastDay, guild_id: guildId, list }));
}

async function rankingOf(sql: Sql, { best, own, everyone, ahead }: Findings): Promise<Ranking> {
  const { total, place } = await sql
    .selectNoFrom([
      raw<number>`${everyone}`.as('total'),
      raw<number>`${raw.join([raw.lit(1), ...ahead], raw` + `)}`.as('place'),
    ])
    .executeTakeFirstOrThrow();
  return { best: withPlaces(best), total, own: own && { ...own, place } };
}
