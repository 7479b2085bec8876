/** A bar was only ever from a daily, whose day turned at midnight UTC. */
export const BARS = `
  alter table bars add column subject text not null default '';
  alter table bars add column expires_at bigint not null default 0;
  update bars set subject = cast(day as text), expires_at = cast(day + 1 as bigint) * 86400000;
  alter table bars drop column day`;
