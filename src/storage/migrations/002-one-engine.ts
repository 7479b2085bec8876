const shared = (table: 'games' | 'runs') => `
  alter table ${table} rename column maze_size to maze_recipe;
  alter table ${table} add column uploader_id text;
  alter table ${table} add column look text not null default 'text';
  alter table ${table} add column language text not null default 'en';
  alter table ${table} add column presses text not null default '';
  update ${table} set uploader_id = owner_id
    where maze_recipe is null and maze_name not in (
      'citadel.txt', 'deitel.txt', 'island.txt', 'lure.txt',
      'maze.txt', 'meadow.txt', 'no-exit.txt', 'southpaw.txt'
    );
  create index ${table}_by_uploader on ${table} (uploader_id) where uploader_id is not null;
  create index ${table}_adrift on ${table} (active_at) where session is null and ended_at is null`;

const GAMES = `
  alter table mazes add column puzzle text;
  alter table mazes add column par integer;

  alter table runs add column how_read text;

  alter table games add column race_id text;
  alter table games add column seat integer;
  alter table games add column started_at bigint not null default 0;
  alter table games add column state text not null default '';
  alter table games add column history_from text not null default '';
  alter table games add column history text not null default '';
  alter table games add column turns integer not null default 0;
  alter table games add column last_action text;
  alter table games add column is_solo integer not null default 0;
  alter table games add column quitter_id text;
  alter table games add column is_quit_by_moderator integer not null default 0;
  update games set
    started_at = active_at,
    state = '{"player":' || player || '}',
    history_from = '{"player":' || player || '}';
  alter table games drop column player;
  create index games_by_quitter on games (quitter_id) where quitter_id is not null`;

const HELP = `
  create table showings (
    source_id text not null,
    audience text not null,
    layout text not null,
    opened_at bigint not null,
    first_at bigint,
    last_at bigint,
    primary key (source_id, audience)
  );
  create index showings_by_audience on showings (audience, layout);
  create index showings_by_age on showings (opened_at);

  create table witnesses (
    game_id text not null references games (id) on delete cascade,
    audience text not null,
    moved_at bigint,
    primary key (game_id, audience)
  );
  create index witnesses_by_audience on witnesses (audience);
  insert into witnesses (game_id, audience)
    select id, session from games where session like 'channel:%' and status = 'playing'`;

const CHOICES = `
  create table preferences (person_id text not null primary key, look text not null);

  create table servers (
    guild_id text not null primary key,
    look text,
    language text,
    has_recap integer not null
  );

  create table stars (
    person_id text not null,
    code text not null,
    recipe text not null,
    stars integer not null,
    primary key (person_id, code)
  )`;

const GUESSES = `
  create table guesses (
    id text not null primary key,
    person_id text not null,
    expires_at bigint not null,
    offer text not null
  );
  create index guesses_by_person on guesses (person_id)`;

const RACES = `
  create table races (
    id text not null primary key,
    revision integer not null,
    maze_id text not null references mazes (id),
    maze_name text,
    maze_recipe text,
    uploader_id text,
    owner_id text,
    is_private integer not null,
    is_personal integer not null,
    session text unique,
    board_id text,
    active_at bigint not null,
    ended_at bigint,
    look text not null,
    language text not null,
    presses text not null,
    series_id text not null,
    fog integer not null,
    rat text not null,
    perfect_presses integer not null,
    starts_at bigint,
    closes_at bigint not null,
    is_cancelled integer not null
  );
  create index races_by_maze on races (maze_id);
  create index races_by_owner on races (owner_id);
  create index races_by_uploader on races (uploader_id) where uploader_id is not null;
  create index races_by_series on races (series_id);
  create index races_by_end on races (ended_at);
  create unique index games_by_race on games (race_id, owner_id) where race_id is not null`;

const DAILY = `
  create table dailies (
    day integer not null primary key,
    recipe text not null,
    text text not null,
    puzzle text,
    par integer
  );

  alter table results add column unit text not null default 'steps';
  alter table results add column ms bigint not null default 0;
  alter table results add column par integer;

  drop index members_by_steps;
  alter table members drop column steps;
  alter table members add column week integer;
  alter table members add column week_points integer not null default 0;
  alter table members add column points integer not null default 0;
  create index members_by_week on members (guild_id, week, week_points desc, person_id);
  create index members_by_points on members (guild_id, points desc, person_id);

  create table entries (
    person_id text not null,
    guild_id text not null,
    day integer not null,
    is_struck integer not null,
    steps integer,
    ms bigint not null,
    points integer not null,
    primary key (person_id, guild_id, day)
  );
  create index entries_by_rank on entries (guild_id, day, is_struck, steps, ms, person_id);
  create index entries_winless on entries (day) where steps is null;

  create table winning_days (
    guild_id text not null,
    day integer not null,
    winners integer not null,
    primary key (guild_id, day)
  );

  create table posts (
    key text not null primary key,
    person_id text,
    claimed_until bigint not null,
    is_posted integer not null
  );
  create index posts_by_person on posts (person_id) where person_id is not null;
  create index posts_by_age on posts (claimed_until)`;

// The first release did not record when someone joined a server, so all of their results count there.
const DAILY_CARRIED_OVER = `
  insert into dailies (day, recipe, text)
    select day, 'large', min(text) from games join mazes on mazes.id = maze_id
    where day is not null group by day;

  insert into entries (person_id, guild_id, day, is_struck, steps, ms, points)
    select person_id, guild_id, results.day, 0, steps, 0,
      case when steps < 140 then 150 - steps else 10 end
    from members join results using (person_id) where outcome = 'won';
  insert into entries (person_id, guild_id, day, is_struck, ms, points)
    select person_id, guild_id, games.day, 0, 0, 0
    from members join games on owner_id = person_id where games.day is not null
    on conflict do nothing;
  insert into winning_days (guild_id, day, winners)
    select guild_id, day, count(*) from entries where steps is not null group by guild_id, day;

  update members set (points, week) = (
    select coalesce(sum(points), 0), max(day) - (max(day) + 3) % 7 from entries
    where person_id = members.person_id and guild_id = members.guild_id
  );
  update members set week_points = (
    select coalesce(sum(points), 0) from entries
    where person_id = members.person_id and guild_id = members.guild_id and day >= members.week
  )`;

const TALLIES = `
  create view standings (person_id, last_day, guild_id, list, score, seconds) as
    select person_id, day, guild_id, 'played', 0, 0 from entries where is_struck = 0
    union all
    select person_id, day, guild_id, 'steps', steps, 0 from entries where steps > 0
    union all
    select person_id, day, guild_id, 'seconds', steps, cast(ms / 1000 as integer)
      from entries where steps > 0
    union all
    select person_id, week + 6, guild_id, 'week_points', week_points, 0
      from members where week_points > 0
    union all
    select person_id, 2147483647, guild_id, 'points', points, 0 from members where points > 0;

  create table tallies (
    last_day integer not null,
    guild_id text not null,
    list text not null,
    score integer not null,
    seconds integer not null,
    people integer not null,
    primary key (last_day, guild_id, list, score, seconds)
  );
  insert into tallies
    select last_day, guild_id, list, score, seconds, count(*) from standings
    where last_day >= (select max(day) - 1 from entries)
    group by last_day, guild_id, list, score, seconds`;

export const ONE_ENGINE = [
  shared('games'),
  shared('runs'),
  GAMES,
  HELP,
  CHOICES,
  GUESSES,
  RACES,
  DAILY,
  DAILY_CARRIED_OVER,
  TALLIES,
].join(';');
