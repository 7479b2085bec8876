import { sql as raw } from 'kysely';
import type { CalendarDay } from '../../domain/daily/calendar.js';
import { type Placed, type Ranked, type Ranking, withPlaces } from '../../domain/daily/ranking.js';
import type { Day } from '../../domain/day.js';
import type { Database } from '../database.js';
import type { Sql } from '../tables.js';
import { forgottenChampions } from './crown-store.js';
import { keptOff, type Standing, scoresOf } from './scores.js';

/** Reads servers' tables. Each is one range of an index, sorted and counted as it is asked for. */
export class RankingStore {
  constructor(private readonly database: Database) {}

  /** So much of a table's top, and perhaps one person's own place. */
  of(standing: Standing, limit: number, personId?: string): Promise<Ranking> {
    return this.database.snapshot(async (sql) => {
      const scores = scoresOf(sql, standing);
      const rows = scores.select(['personId', 'score', 'ms', 'rank']);
      const best = await rows
        .orderBy('rank')
        .orderBy('ms')
        .orderBy('personId')
        .limit(limit)
        .execute();
      if (best.length === 0) return { best: [], total: 0 };
      const own = personId
        ? await rows.where('personId', '=', personId).executeTakeFirst()
        : undefined;
      const { total, ahead } = await scores
        .select(({ fn }) => [
          fn.countAll<number>().as('total'),
          fn
            .countAll<number>()
            .filterWhere(raw<boolean>`rank < ${own?.rank ?? 0}`)
            .as('ahead'),
        ])
        .executeTakeFirstOrThrow();
      // A champion who has since been forgotten leaves a nameless place, and not a vacant crown.
      const gone = await forgottenChampions(sql, standing);
      const placed = ({ personId, score, ms, place }: Placed): Placed => ({
        personId,
        score,
        ms,
        place: score === gone?.score ? place : place + (gone?.people ?? 0),
      });
      return {
        best: withPlaces(best).map(placed),
        total,
        own: own && placed({ ...own, place: ahead + 1 }),
      };
    });
  }

  /** How many won a day in so many moves or fewer. */
  winnersWithin({ guildId, contest }: Standing, moves: number): Promise<number> {
    return this.database.query((sql) =>
      countOf(entriesOn(sql, guildId, contest.last).where('steps', '<=', moves)),
    );
  }

  /** How many played that day, whether or not they won. */
  turnout(guildId: string, day: Day): Promise<number> {
    return this.database.query((sql) => countOf(entriesOn(sql, guildId, day)));
  }

  /** How many gave up that day. */
  quitters(guildId: string, day: Day): Promise<number> {
    return this.database.query((sql) =>
      countOf(
        entriesOn(sql, guildId, day)
          .where('steps', 'is', null)
          .where(({ exists, selectFrom }) =>
            exists(
              selectFrom('results')
                .select('results.day')
                .whereRef('results.person_id', '=', 'entries.person_id')
                .where('results.day', '=', day),
            ),
          ),
      ),
    );
  }

  /** Yesterday's streak is alive until today is lost or over, or its owner is struck off. */
  longestStreaks(guildId: string, today: CalendarDay, limit: number): Promise<Ranked[]> {
    return this.database.query((sql) =>
      sql
        .selectFrom('members')
        .select(['person_id as personId', 'streak as score'])
        .where('guild_id', '=', guildId)
        .where('day', '>=', today.follows)
        .where('streak', '>', 0)
        .where('person_id', 'not in', keptOff(sql, guildId, today.day))
        .orderBy('streak', 'desc')
        .orderBy('person_id')
        .limit(limit)
        .execute(),
    );
  }

  /** The days up to `last` on which someone in the server won, newest first. */
  async winningDays(guildId: string, last: Day): Promise<Pick<CalendarDay, 'day' | 'follows'>[]> {
    const rows = await this.database.query((sql) =>
      sql
        .selectFrom('winning_days')
        .leftJoin('days', 'days.day', 'winning_days.day')
        .select(['winning_days.day', 'follows'])
        .where('guild_id', '=', guildId)
        .where('winning_days.day', '<=', last)
        .where('winners', '>', 0)
        .orderBy('winning_days.day', 'desc')
        .execute(),
    );
    // The calendar does not go back as far as the results.
    return rows.map(({ day, follows }) => ({ day, follows: follows ?? day - 1 }));
  }
}

function entriesOn(sql: Sql, guildId: string, day: Day) {
  return sql
    .selectFrom('entries')
    .where((row) => row.and({ guild_id: guildId, day }))
    .where('person_id', 'not in', keptOff(sql, guildId));
}

async function countOf(entries: ReturnType<typeof entriesOn>): Promise<number> {
  const counted = entries.select(({ fn }) => fn.countAll<number>().as('people'));
  return (await counted.executeTakeFirstOrThrow()).people;
}
