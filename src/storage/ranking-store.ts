import type { SelectQueryBuilder } from 'kysely';
import type { Day } from '../domain/day.js';
import { type Ranked, type Ranking, withPlaces } from '../domain/ranking.js';
import type { Database } from './database.js';
import type { Sql, Tables } from './tables.js';

/** Which server's table, how much of its top, and whose own place. */
interface Wanted {
  readonly guildId: string;
  readonly limit: number;
  readonly personId: string;
}

/**
 * Reads servers' tables. Each is one stretch of an index, which is counted once: those ahead of the
 * person, and then the rest.
 */
export class RankingStore {
  constructor(private readonly database: Database) {}

  ofDay(day: Day, { guildId, limit, personId }: Wanted): Promise<Ranking> {
    return this.database.query(async (sql) => {
      const entries = entriesOn(sql, guildId, day);
      const best = await winnersOn(sql, guildId, day).limit(limit).execute();
      const own = await winnersOn(sql, guildId, day)
        .where('person_id', '=', personId)
        .executeTakeFirst();
      const { score = 0, ms = 0 } = own ?? {};
      // Comparing the pair (steps, ms) in one go takes SQLite twice as long.
      const tied = entries.where('steps', '=', score);
      const [fewer, quicker, noQuicker, more] = await Promise.all([
        count(entries.where('steps', '<', score)),
        count(tied.where('ms', '<', ms)),
        count(tied.where('ms', '>=', ms)),
        count(entries.where('steps', '>', score)),
      ]);
      return rankingOf(best, own, [fewer + quicker, noQuicker + more]);
    });
  }

  /** Of the week that begins on that Monday, or else of all time. */
  ofPoints(week: Day | undefined, { guildId, limit, personId }: Wanted): Promise<Ranking> {
    const points = week === undefined ? 'points' : 'week_points';
    return this.database.query(async (sql) => {
      const all = sql.selectFrom('members').where('guild_id', '=', guildId);
      const members = week === undefined ? all : all.where('week', '=', week);
      const scorers = members.where(points, '>', 0);
      const listed = scorers.select((row) => [
        'person_id as personId',
        row.ref(points).as('score'),
      ]);
      const best = await listed.orderBy(points, 'desc').orderBy('person_id').limit(limit).execute();
      const own = await listed.where('person_id', '=', personId).executeTakeFirst();
      const counts = await Promise.all([
        own ? count(members.where(points, '>', own.score)) : 0,
        count(own ? scorers.where(points, '<=', own.score) : scorers),
      ]);
      return rankingOf(best, own, counts);
    });
  }

  /** A day's best, and how many played it, whether or not they won. */
  turnout(guildId: string, day: Day, limit: number) {
    return this.database.query(async (sql) => ({
      best: withPlaces(await winnersOn(sql, guildId, day).limit(limit).execute()),
      played: await count(entriesOn(sql, guildId, day)),
    }));
  }

  /** Among those whose latest result is of `day`, and who are not struck off `today`. */
  longestStreaks(guildId: string, day: Day, today: Day, limit: number): Promise<Ranked[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('members')
        .select(['person_id as personId', 'streak as score'])
        .where((row) => row.and({ guild_id: guildId, day }))
        .where('streak', '>', 0)
        .where('person_id', 'not in', entriesOn(sql, guildId, today, 1).select('person_id'))
        .orderBy('streak', 'desc')
        .orderBy('person_id')
        .limit(limit)
        .execute(),
    );
  }

  /** The days up to `last` on which someone in the server won, newest first. */
  async winningDays(guildId: string, last: Day): Promise<Day[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('winning_days')
        .select('day')
        .where('guild_id', '=', guildId)
        .where('day', '<=', last)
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

async function count<Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const counted = rows.select(({ fn }) => fn.countAll().as('total')).$castTo<{ total: number }>();
  return (await counted.executeTakeFirstOrThrow()).total;
}

function rankingOf(
  best: Ranked[],
  own: Ranked | undefined,
  [ahead, rest]: [number, number],
): Ranking {
  return { best: withPlaces(best), total: ahead + rest, own: own && { ...own, place: ahead + 1 } };
}
