export const DRAFTS = `
  create table drafts (
    id text primary key,
    owner_id text not null unique references people (id) on delete cascade,
    revision integer not null,
    board_id text,
    active_at bigint not null,
    look text not null,
    presses text not null,
    tiles text not null,
    cursor_tile integer not null,
    brush text not null,
    is_drawing_line integer not null,
    verdict text not null,
    undos text not null,
    redos text not null,
    slip text not null,
    trial_id text
  );
  create index drafts_by_age on drafts (active_at)`;
