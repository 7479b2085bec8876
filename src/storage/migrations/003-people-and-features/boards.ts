/**
 * A game lists its spoilers. A released one knew only that it had some: in play, that could be a
 * hint or lifted fog, and a won board named the rat. Fog lifted whenever a session's game ended.
 */
const SPOILERS = `
  alter table games add column spoilers text not null default '';
  update games set spoilers = 'hint' where helped = 1;
  update games set spoilers = 'fog' where seen is not null
    and (helped = 1 or (mode = 'session' and status in ('lost', 'replaced')));
  update games set spoilers = 'rat' where helped = 1 and status = 'won';
  alter table games drop column helped;
  alter table showings add column spoiler text not null default 'rat'`;

const MOVED_AT = `
  alter table games add column moved_at bigint not null default 0;
  update games set moved_at = active_at;
  alter table games drop column last_action`;

const SEQUELS = `
  alter table games add column first_game_id text;
  alter table games add column opened_by text`;

const SKIPS = 'alter table runs add column skipped_from integer';

export const BOARDS = [SPOILERS, MOVED_AT, SEQUELS, SKIPS];
