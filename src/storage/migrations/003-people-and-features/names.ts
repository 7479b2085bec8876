export const NAMES = `
  create table names (
    person_id text not null references people (id) on delete cascade,
    guild_id text not null,
    name text not null,
    primary key (person_id, guild_id)
  )`;
