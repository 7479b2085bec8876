import { createHmac, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { type AnySql, runScript, type Step } from '../step.js';

const DAY_MS = 86_400_000;
const FOR_EVER = 2 ** 31 - 1;
const PERSON = 'person_id text not null references people (id) on delete cascade';

const TABLES = `
  create table days (
    day integer not null primary key,
    opens_at bigint not null,
    closes_at bigint not null,
    follows integer not null
  );

  create table exclusions (
    hash text not null,
    guild_id text not null,
    last_day integer not null,
    primary key (hash, guild_id, last_day)
  );

  create table totals (
    ${PERSON},
    guild_id text not null,
    span text not null,
    last_day integer not null,
    day integer not null,
    points integer not null,
    earlier_points integer not null,
    primary key (person_id, guild_id, span, last_day)
  );
  create index totals_by_contest
    on totals (last_day, guild_id, span, person_id, day, points, earlier_points);

  create table contests (
    last_day integer not null,
    guild_id text not null,
    span text not null,
    champions integer,
    score integer,
    announced_on integer,
    primary key (last_day, guild_id, span)
  );
  create index contests_uncrowned on contests (guild_id, last_day) where champions is null;

  create table crowns (
    ${PERSON},
    guild_id text not null,
    span text not null,
    last_day integer not null,
    primary key (person_id, guild_id, span, last_day)
  );
  create index crowns_by_contest on crowns (last_day, guild_id, span, person_id);

  create table daily_channels (
    guild_id text not null primary key,
    channel_id text not null,
    language text not null,
    played_on integer not null,
    tried_on integer not null,
    day integer not null,
    message_id text,
    trouble text,
    written_at bigint not null,
    due_at bigint not null,
    is_stale integer not null
  );
  create index daily_channels_by_due on daily_channels (due_at);

  drop table tallies;
  drop view standings;
  drop index members_by_week;
  drop index members_by_points;
  alter table members drop column week;
  alter table members drop column week_points;
  alter table members drop column points;
  alter table members add column off_until integer not null default 0;
  create index members_kept_off on members (guild_id, off_until, person_id)`;

// Days turned at midnight UTC, and one that has begun keeps that end.
const CALENDAR = `
  insert into days (day, opens_at, closes_at, follows)
    select day, cast(day as bigint) * ${DAY_MS}, cast(day + 1 as bigint) * ${DAY_MS}, day - 1
    from dailies`;

/** A strike was a flag on an entry, which went with its person. */
async function hashStrikes(database: AnySql): Promise<void> {
  // A strike could be made before there was a secret.
  await sql`insert into secrets (name, value) select 'daily', ${randomBytes(32).toString('hex')}
    where exists (select 1 from entries where is_struck = 1) on conflict do nothing`.execute(
    database,
  );
  const { rows } = await sql<{ secret: string; person_id: string; guild_id: string; day: number }>`
    select value as secret, person_id, guild_id, day from entries, secrets
    where is_struck = 1 and name = 'daily'`.execute(database);
  for (const { secret, person_id: personId, guild_id: guildId, day } of rows) {
    const hash = createHmac('sha256', secret).update(`excluded:${personId}`).digest('hex');
    await sql`insert into exclusions values (${hash}, ${guildId}, ${day})`.execute(database);
    await sql`update members set off_until = ${day}
      where person_id = ${personId} and guild_id = ${guildId} and off_until < ${day}`.execute(
      database,
    );
  }
}

// A result with no par keeps the points that it had: 150 less its steps.
const RESCORE = `
  alter table results add column points integer not null default 0;
  update results set points = coalesce((200 * par + steps) / (2 * steps), 150 - steps)
    where outcome = 'won';
  update results set points = 10 where outcome = 'won' and points < 10;

  delete from entries where is_struck = 1;
  drop index entries_by_rank;
  alter table entries drop column is_struck;
  update entries set points = results.points from results
    where results.person_id = entries.person_id and results.day = entries.day
      and results.par is not null and entries.steps is not null;
  create index entries_by_rank on entries (guild_id, day, steps, ms, person_id)`;

/** A total of the best so many days, with and without the newest day, which may still be open. */
const totals = (span: string, first: number, last: number, best: number, newest: number) => `
  insert into totals (person_id, guild_id, span, last_day, day, points, earlier_points)
    select person_id, guild_id, '${span}', ${last}, max(day),
      sum(case when place <= ${best} then points else 0 end),
      sum(case when earlier_place <= ${best} and day < ${newest} then points else 0 end)
    from (
      select person_id, guild_id, day, points,
        row_number() over (partition by person_id, guild_id order by points desc) as place,
        row_number() over (partition by person_id, guild_id order by day = ${newest}, points desc)
          as earlier_place
      from entries where steps is not null and day between ${first} and ${last}
    ) as wins
    group by person_id, guild_id;
  insert into contests (last_day, guild_id, span)
    select distinct last_day, guild_id, span from totals where last_day = ${last} and span = '${span}'`;

const allTime = (newest: number) => `
  insert into totals (person_id, guild_id, span, last_day, day, points, earlier_points)
    select person_id, guild_id, 'all', ${FOR_EVER}, max(day), sum(points),
      sum(case when day < ${newest} then points else 0 end)
    from entries where steps is not null group by person_id, guild_id;
  insert into contests (last_day, guild_id, span)
    select day, guild_id, 'day' from winning_days where day >= ${newest - 1}`;

/** Opens the tables that can be asked for: those of the newest day, week and month, and the one before. */
async function addUpPoints(database: AnySql): Promise<void> {
  const found = await sql<{ day: number | null }>`select max(day) as day from entries`.execute(
    database,
  );
  const newest = found.rows[0]?.day;
  if (!newest) return;
  const date = new Date(newest * DAY_MS);
  const monday = newest - ((date.getUTCDay() + 6) % 7);
  const firstOf = (monthsOn: number) =>
    Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsOn) / DAY_MS;
  const scripts = [-1, 0].flatMap((step) => [
    totals('week', monday + 7 * step, monday + 7 * step + 6, 5, newest),
    totals('month', firstOf(step), firstOf(step + 1) - 1, 20, newest),
  ]);
  await runScript(database, [...scripts, allTime(newest)].join(';'));
}

export const DAILY: Step[] = [TABLES, CALENDAR, hashStrikes, RESCORE, addUpPoints];
