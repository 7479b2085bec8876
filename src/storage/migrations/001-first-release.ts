export const FIRST_RELEASE = `
  create table secrets (name text not null primary key, value text not null);
  create table mazes (id text not null primary key, text text not null);

  create table games (
    id text not null primary key,
    revision integer not null,
    maze_id text not null references mazes (id),
    maze_name text,
    maze_size text,
    owner_id text,
    is_private integer not null,
    is_personal integer not null,
    session text unique,
    board_id text,
    active_at bigint not null,
    ended_at bigint,
    day integer,
    status text not null,
    player integer not null,
    steps integer not null,
    stride text not null,
    walked text not null,
    seen text,
    window_top integer not null,
    window_left integer not null,
    helped integer not null,
    last_mover_id text,
    unique (owner_id, day)
  );
  create index games_by_maze on games (maze_id);
  create index games_by_board on games (board_id);
  create index games_by_mover on games (last_mover_id) where last_mover_id is not null;
  create index games_by_end on games (ended_at) where ended_at is not null;

  create table runs (
    id text not null primary key,
    revision integer not null,
    maze_id text not null references mazes (id),
    maze_name text,
    maze_size text,
    owner_id text,
    is_private integer not null,
    is_personal integer not null,
    session text unique,
    board_id text,
    active_at bigint not null,
    ended_at bigint,
    solver text not null,
    speed text not null,
    step integer not null,
    status text not null,
    interruption text
  );
  create index runs_by_maze on runs (maze_id);
  create index runs_by_owner on runs (owner_id);
  create index runs_by_end on runs (ended_at) where ended_at is not null;

  create table results (
    person_id text not null,
    day integer not null,
    outcome text not null,
    steps integer not null,
    streak integer not null,
    primary key (person_id, day)
  );

  create table members (
    person_id text not null,
    guild_id text not null,
    day integer,
    steps integer,
    streak integer not null,
    primary key (person_id, guild_id)
  );
  create index members_by_steps on members (guild_id, day, steps, person_id);
  create index members_by_streak on members (guild_id, day, streak desc, person_id);

  create table bars (hash text not null primary key, day integer not null)
`;
