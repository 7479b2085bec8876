import { dayOf } from '../../domain/day.js';
import { type AnyTable, type Erasing, KEEP_DAYS, type Sql, type Table } from '../tables.js';
import { followTallies, TALLY_KEY } from '../tallies.js';

const RESULTS: Table<'results'> = {
  name: 'results',
  key: ['person_id', 'day'],
  erasure: { columns: ['person_id'], first: barIfAttempted },
  expiry: 'never',
};

const MEMBERS: Table<'members'> = {
  name: 'members',
  key: ['person_id', 'guild_id'],
  erasure: { columns: ['person_id'], first: leaveTables },
  expiry: 'never',
};

const ENTRIES: Table<'entries'> = {
  name: 'entries',
  key: ['person_id', 'guild_id', 'day'],
  erasure: { columns: ['person_id'] },
  // Those with no win serve only a recap's count of who played, or a strike.
  expiry: (row, now) => row.and([row('steps', 'is', null), row('day', '<', dayOf(now) - 1)]),
};

const TALLIES: Table<'tallies'> = {
  name: 'tallies',
  key: TALLY_KEY,
  erasure: 'names nobody',
  expiry: (row, now) => row('last_day', '<', dayOf(now) - KEEP_DAYS),
};

const WINNING_DAYS: Table<'winning_days'> = {
  name: 'winning_days',
  key: ['guild_id', 'day'],
  erasure: 'names nobody',
  expiry: 'never',
};

const DAILIES: Table<'dailies'> = {
  name: 'dailies',
  key: ['day'],
  erasure: 'names nobody',
  expiry: (row, now) => row('day', '<', dayOf(now) - KEEP_DAYS),
};

const BARS: Table<'bars'> = {
  name: 'bars',
  key: ['hash'],
  erasure: 'names nobody',
  expiry: (row, now) => row('day', '<', dayOf(now)),
};

export const DAILY_TABLES: AnyTable[] = [
  RESULTS,
  MEMBERS,
  ENTRIES,
  TALLIES,
  WINNING_DAYS,
  DAILIES,
  BARS,
];

async function barIfAttempted(sql: Sql, { personId, bar }: Erasing): Promise<void> {
  const attempt = await sql
    .selectFrom('games')
    .select('id')
    .where((where) => where.and({ owner_id: personId, day: bar.day }))
    .executeTakeFirst();
  if (!attempt) return;
  await sql
    .insertInto('bars')
    .values(bar)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function leaveTables(sql: Sql, { personId, bar }: Erasing): Promise<void> {
  return followTallies(sql, personId, bar.day, async () => {
    for (const table of ['entries', 'members'] as const) {
      await sql.deleteFrom(table).where('person_id', '=', personId).execute();
    }
  });
}
