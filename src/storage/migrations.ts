import { type Kysely, type Migration, sql } from 'kysely';
import { FIRST_RELEASE } from './migrations/001-first-release.js';
import { ONE_ENGINE } from './migrations/002-one-engine.js';

/** In SQL that SQLite and PostgreSQL share. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-release': statements(FIRST_RELEASE),
  '002-one-engine': statements(ONE_ENGINE),
};

function statements(script: string): Migration {
  return {
    async up(database: Kysely<unknown>) {
      for (const statement of script.split(';')) await sql.raw(statement).execute(database);
    },
  };
}
