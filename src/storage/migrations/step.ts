import { type Kysely, type Migration, SqliteAdapter, sql } from 'kysely';

export type AnySql = Kysely<unknown>;

/** Statements that SQLite and PostgreSQL share, parted by `;`, or code for what they can't say. */
export type Step = string | ((database: AnySql) => Promise<void>);

export function migrationOf(...steps: Step[]): Migration {
  return {
    async up(database: AnySql) {
      for (const step of steps) {
        await (typeof step === 'string' ? runScript(database, step) : step(database));
      }
    },
  };
}

export async function runScript(database: AnySql, script: string): Promise<void> {
  for (const statement of script.split(';')) {
    if (statement.trim()) await sql.raw(statement).execute(database);
  }
}

export function isSqlite<Schema>(database: Kysely<Schema>): boolean {
  return database.getExecutor().adapter instanceof SqliteAdapter;
}
