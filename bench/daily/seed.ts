import { sql as raw } from 'kysely';
import {
  BEST_DAYS,
  type Contest,
  contestBefore,
  contestOn,
} from '../../src/domain/daily/contest.js';
import type { Day } from '../../src/domain/day.js';
import type { Sql } from '../../src/storage/tables.js';

/** People's ids count up from here. */
export const FIRST_ID = 10n ** 17n;

/** A table named so, of the numbers `n` from 0, for after `with recursive`. */
export const numbers = (name: string, total: number) =>
  `${name} (n) as (select 0 union all select n + 1 from ${name} where n < ${total - 1})`;

export async function run(sql: Sql, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await raw.raw(statement).execute(sql);
}

/** All that the bot would have stored beside these entries, but for the crowns, which it awards. */
export function whatFollowsFromEntries(today: Day): string[] {
  const contests = [contestOn(today, 'all')].concat(
    (['week', 'month'] as const).flatMap((span) => [
      contestOn(today, span),
      contestBefore(today, span),
    ]),
  );
  return [
    `insert into members (person_id, guild_id, day, streak, off_until)
      select person_id, guild_id, max(day), 1 + count(*) % 9, 0 from entries group by person_id, guild_id`,
    "insert into names select person_id, guild_id, 'A member with a long name' from members",
    'insert into winning_days select guild_id, day, count(*) from entries group by guild_id, day',
    ...contests.map((contest) => totalsOf(contest, today)),
    `insert into contests (last_day, guild_id, span)
      select day, guild_id, 'day' from winning_days where day >= ${today - 1}
      union select last_day, guild_id, span from totals where span != 'all'`,
  ];
}

/** The cap stands in for choosing each person's best days, which makes no table slower to read. */
function totalsOf({ span, first, last }: Contest, today: Day): string {
  const capped = (sum: string) =>
    span === 'all'
      ? sum
      : `case when ${sum} > ${100 * BEST_DAYS[span]} then ${sum} / 2 else ${sum} end`;
  return `insert into totals (person_id, guild_id, span, last_day, day, points, earlier_points)
    select person_id, guild_id, '${span}', ${last}, max(day), ${capped('sum(points)')},
      ${capped(`sum(case when day < ${today} then points else 0 end)`)}
    from entries where day between ${first} and ${last} group by person_id, guild_id`;
}
