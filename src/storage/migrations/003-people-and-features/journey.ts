export const JOURNEY = `
  alter table games add column journey_world integer;
  alter table games add column journey_level integer;
  create table journey_stars (
    person_id text not null references people (id) on delete cascade,
    world integer not null,
    level integer not null,
    stars integer not null,
    primary key (person_id, world, level)
  )`;
