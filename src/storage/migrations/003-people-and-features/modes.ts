export const MODES = `
  alter table games add column mode text not null default 'session';
  update games set mode = 'daily' where day is not null;
  update games set mode = 'race' where race_id is not null`;
