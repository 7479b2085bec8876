import { sql as raw, type SelectQueryBuilder } from 'kysely';
import { type Contest, FOR_EVER } from '../../domain/daily/contest.js';
import type { Day } from '../../domain/day.js';
import type { Sql, Tables } from '../tables.js';

/** One of a server's tables, as it stands on some day. */
export interface Standing {
  readonly guildId: string;
  readonly contest: Contest;
  readonly today: Day;
}

interface Score {
  personId: string;
  score: number;
  /** The lower the better: it is moves, or minus points. */
  rank: number;
  ms: number;
}

type Scores = SelectQueryBuilder<Tables & { scores: Score }, 'scores', Record<never, never>>;

/** Everyone on a table, in no order. */
export function scoresOf(sql: Sql, standing: Standing): Scores {
  const { guildId, contest } = standing;
  const scores = contest.span === 'day' ? movesOf(sql, standing) : pointsOf(sql, standing);
  return sql
    .selectFrom(scores.as('scores'))
    .where('score', '>', 0)
    .where('personId', 'not in', keptOff(sql, guildId));
}

/** Those who are removed; with a day, also those who are struck for it. */
export function keptOff(sql: Sql, guildId: string, day: Day = FOR_EVER) {
  return sql
    .selectFrom('members')
    .select('person_id')
    .where('guild_id', '=', guildId)
    .where('off_until', '>=', day);
}

function movesOf(sql: Sql, { guildId, contest }: Standing) {
  const moves = sql
    .selectFrom('entries')
    .select(['person_id as personId', 'steps as score', 'steps as rank', 'ms'])
    .where((row) => row.and({ guild_id: guildId, day: contest.last }));
  return raw<Score>`${moves}`;
}

function pointsOf(sql: Sql, { guildId, contest, today }: Standing) {
  // A day's points would give its par away, so they count once it has closed.
  const score = raw`case when day < ${today} then points else earlier_points end`;
  const points = sql
    .selectFrom('totals')
    .select([
      'person_id as personId',
      score.as('score'),
      raw`-${score}`.as('rank'),
      raw`0`.as('ms'),
    ])
    .where((row) => row.and({ last_day: contest.last, guild_id: guildId, span: contest.span }));
  return raw<Score>`${points}`;
}
