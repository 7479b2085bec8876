import type { Step } from '../step.js';

const TABLES = `
  alter table races add column cup_id text;
  alter table races add column round integer;
  alter table races add column courses text;
  alter table races add column guild_id text;
  alter table races add column how_read text;
  alter table races add column starter_seat integer;
  alter table races add column has_finisher integer not null default 0;
  alter table races add column is_followed integer not null default 0;
  create unique index races_by_round on races (cup_id, round) where cup_id is not null;
  create table racers (
    race_id text not null references races (id) on delete cascade,
    seat integer not null,
    person_id text references people (id) on delete set null,
    presence text not null default 'in',
    time_ms bigint,
    steps integer not null default 0,
    press_id text not null default '0',
    place integer,
    points integer not null default 0,
    primary key (race_id, seat)
  );
  create unique index racers_by_person on racers (person_id, race_id)`;

/** Two processes could give one seat to two people, so the seats are numbered afresh. */
const SEATS = `
  update games set seat = numbered.seat
  from (
    select id, row_number() over (partition by race_id order by seat, id) - 1 as seat
    from games where race_id is not null
  ) as numbered
  where games.id = numbered.id`;

/** What follows the last space, since trimming the digits leaves all that goes before. */
const LAST_PRESS = `substr(games.presses, length(rtrim(games.presses, '0123456789')) + 1)`;

const PEOPLE = `
  insert into racers (race_id, seat, person_id, time_ms, steps, press_id)
  select race_id, seat, games.owner_id,
    case when status = 'won' then games.active_at - starts_at end,
    case when status = 'won' then steps else 0 end,
    case when status = 'won' and games.presses <> '' then ${LAST_PRESS} else '0' end
  from games join races on races.id = race_id;
  update races set has_finisher = 1
  where id in (select race_id from racers where time_ms is not null)`;

/**
 * The rat's finish, where it is certain without a clock: a person came after it, or the race has
 * had its rematch. The bot writes any other when it next reads the race.
 */
const RATS = `
  insert into racers (race_id, seat, time_ms)
  select id, -1, time_ms from (
    select races.id, series_id, starts_at, closes_at,
      perfect_presses * case when rat = 'keen' then 1500 else 4000 end
        + case when puzzle is null then 0 else 30000 end as time_ms
    from races join mazes on mazes.id = maze_id
    where is_cancelled = 0 and (rat <> 'none' or is_personal = 1)
  ) as rats
  where time_ms <= closes_at - starts_at and (
    exists (select 1 from racers where race_id = rats.id and racers.time_ms >= rats.time_ms)
    or exists (
      select 1 from races where series_id = rats.series_id and active_at >= rats.closes_at
    )
  )`;

/** No bot is running, so nobody can still turn out to have been quicker. */
const PLACES = `
  update racers set place = ranked.place
  from (
    select race_id, seat, row_number() over (
      partition by race_id order by time_ms, length(press_id), press_id, seat
    ) as place
    from racers where time_ms is not null
  ) as ranked
  where racers.race_id = ranked.race_id and racers.seat = ranked.seat`;

export const RACES: Step[] = [TABLES, SEATS, PEOPLE, RATS, PLACES];
