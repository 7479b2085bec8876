import { sql } from 'kysely';
import { type AnySql, isSqlite, runScript } from './step.js';

/** Adds constraints to a table that has rows already. */
export async function addConstraints(database: AnySql, table: string, constraints: string[]) {
  if (isSqlite(database)) return rebuild(database, table, constraints);
  await runScript(database, `alter table ${table} ${constraints.map((each) => `add ${each}`)}`);
}

/**
 * SQLite can only make the table anew. Foreign keys are off during a migration, so the drop deletes
 * no other table's rows, and the legacy rename leaves other tables and views pointing at the name.
 */
async function rebuild(database: AnySql, table: string, constraints: string[]): Promise<void> {
  const { rows } = await sql<{ sql: string }>`
    select sql from sqlite_master where tbl_name = ${table} and sql is not null
    order by type = 'table' desc`.execute(database);
  const [creation = '', ...indexes] = rows.map((row) => row.sql);
  await runScript(
    database,
    `pragma legacy_alter_table = on;
    alter table ${table} rename to outgoing;
    pragma legacy_alter_table = off;
    ${creation.replace(/\)\s*$/, `, ${constraints.join(', ')})`)};
    insert into ${table} select * from outgoing;
    drop table outgoing;
    ${indexes.join(';')}`,
  );
}
