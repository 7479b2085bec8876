import { addConstraints } from '../add-constraints.js';
import type { Step } from '../step.js';

/** Rows that are about one person, by their `person_id`. */
const OWN_ROWS = [
  'showings',
  'witnesses',
  'preferences',
  'stars',
  'guesses',
  'results',
  'members',
  'entries',
  'posts',
];

/** Rows that outlive the people whom they name. */
const MENTIONS = {
  games: ['owner_id', 'uploader_id', 'last_mover_id', 'quitter_id'],
  runs: ['owner_id', 'uploader_id'],
  races: ['owner_id', 'uploader_id'],
};

const TABLES = `
  create table people (id text not null primary key, review_at bigint not null default 0);
  create index people_by_review on people (review_at);
  create table erasures (
    mark integer not null primary key,
    request_id text not null,
    erased_at bigint not null
  )`;

const audiences = (table: string) => `
  alter table ${table} add column person_id text;
  update ${table} set person_id = substr(audience, 8) where audience like 'person:%';
  create index ${table}_by_person on ${table} (person_id) where person_id is not null`;

function referToPeople(table: string, columns: string[], onDelete: string): Step[] {
  const enrol = (column: string) => `
    insert into people (id) select distinct ${column} from ${table} where ${column} is not null
    on conflict do nothing`;
  const refer = (column: string) =>
    `foreign key (${column}) references people (id) on delete ${onDelete}`;
  return [...columns.map(enrol), (database) => addConstraints(database, table, columns.map(refer))];
}

export const PEOPLE: Step[] = [
  TABLES,
  audiences('showings'),
  audiences('witnesses'),
  'drop index witnesses_by_audience',
  ...OWN_ROWS.flatMap((table) => referToPeople(table, ['person_id'], 'cascade')),
  ...Object.entries(MENTIONS).flatMap(([table, columns]) =>
    referToPeople(table, columns, 'set null'),
  ),
];
