export const CHALLENGES = `
  create table challenges (
    id text primary key,
    revision integer not null,
    maze_id text not null references mazes (id),
    maze_name text,
    maze_recipe text,
    uploader_id text references people (id) on delete set null,
    setter_id text references people (id) on delete set null,
    moves integer not null,
    has_fog integer not null,
    spoilers text not null,
    language text not null,
    guild_id text,
    channel_id text not null,
    board_id text,
    has_picture integer not null,
    set_at bigint not null,
    active_at bigint not null
  );
  create index challenges_by_maze on challenges (maze_id, channel_id);
  create index challenges_by_uploader on challenges (uploader_id);
  create index challenges_by_setter on challenges (setter_id, set_at);
  create index challenges_by_age on challenges (active_at);

  create table takers (
    challenge_id text not null references challenges (id) on delete cascade,
    person_id text not null references people (id) on delete cascade,
    moves integer,
    won_at_revision integer,
    primary key (challenge_id, person_id)
  );
  create index takers_by_person on takers (person_id);

  create table challenge_records (
    person_id text primary key references people (id) on delete cascade,
    set_count integer not null,
    won_count integer not null,
    last_set_at bigint not null
  );

  alter table games add column challenge_id text references challenges (id) on delete cascade;
  alter table games add column moves_to_beat integer;
  create index games_by_challenge on games (challenge_id, active_at)
    where challenge_id is not null;
  create unique index one_try_in_play on games (challenge_id, owner_id)
    where challenge_id is not null and status = 'playing'`;
