import { sql } from 'kysely';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { Database } from './database.js';
import { appliedMigrations, type Format, inspect } from './inspect.js';
import { describeLocation, isMissing, type Location } from './location.js';
import { migrate } from './migrate.js';
import { EARLIER_TABLES } from './migrations/earlier-tables.js';
import { TABLES } from './table-list.js';
import type { Sql, Tables } from './tables.js';

type Table = keyof Tables;
type Row = Record<string, unknown>;

type Progress = (table: Table, copied: number, total: number) => void;

const BATCH = 200;

/**
 * Copies the source as it stands at one moment, all or nothing. It only reads the source, and the
 * copy keeps the source's format, so that it also serves the release that the source came from.
 */
export async function copyDatabase(
  from: Location,
  to: Location,
  progress: Progress,
): Promise<Refusal | undefined> {
  if (isMissing(from)) {
    return new Refusal(`There is no database at ${describeLocation(from)} to copy.`);
  }
  const format = await inspect(from, async (_database, format) => format);
  if (format instanceof Refusal) return format;
  if (format.applied.length === 0) {
    return new Refusal(`${describeLocation(from)} is not a Maze Rat database.`);
  }

  const source = new Database(from, 'leisurely');
  const target = new Database(to, 'leisurely');
  try {
    if (await target.query(holdsData)) {
      return new Refusal(
        `${describeLocation(to)} already holds data. Copy into a new, empty database.`,
      );
    }
    if ((await target.query(appliedMigrations)).length > format.applied.length) {
      return new Refusal(
        `${describeLocation(to)} is in a newer format than the source. Copy into a new, empty database.`,
      );
    }
    const unready = await migrate(to, Object.fromEntries(format.applied));
    if (unready) return unready;
    const tables = tablesOf(format);
    await target.transaction((writer) =>
      source.snapshot(async (reader) => {
        for (const [table, key] of tables)
          await copyTable(reader, writer, table as Table, key, progress);
      }),
    );
    return undefined;
  } catch (error) {
    return new Refusal(
      `The copy to ${describeLocation(to)} failed, and nothing was written: ${systemCause(error)}.`,
    );
  } finally {
    await Promise.allSettled([source.close(), target.close()]);
  }
}

/** Whether Maze Rat's or another program's. Hosted PostgreSQL keeps its own in other schemas. */
async function holdsData(connection: Sql): Promise<boolean> {
  for (const { name, isView, schema = 'public' } of await connection.introspection.getTables()) {
    const isOurConcern = !isView && schema === 'public';
    if (isOurConcern && (await countRows(connection, name as Table)) > 0) return true;
  }
  return false;
}

function tablesOf({ applied }: Format): [name: string, key: readonly string[]][] {
  const earlier = EARLIER_TABLES[applied.at(-1)?.[0] ?? ''];
  return earlier ? Object.entries(earlier) : TABLES.map(({ name, key }) => [name, key]);
}

async function countRows(connection: Sql, table: Table): Promise<number> {
  const { rows } = await connection
    .selectFrom(table)
    .select((select) => select.fn.countAll<number>().as('rows'))
    .executeTakeFirstOrThrow();
  return rows;
}

async function copyTable(
  reader: Sql,
  writer: Sql,
  table: Table,
  key: readonly string[],
  progress: Progress,
) {
  const total = await countRows(reader, table);
  let copied = 0;
  let last: Row | undefined;
  do {
    const rows = await rowsAfter(reader, table, key, last);
    if (rows.length > 0) await writer.insertInto(table).values(rows).execute();
    copied += rows.length;
    last = rows.at(-1);
    progress(table, copied, total);
  } while (last && copied < total);
}

function rowsAfter(
  reader: Sql,
  table: Table,
  columns: readonly string[],
  last?: Row,
): Promise<Row[]> {
  const key = sql.join(columns.map((column) => sql.ref(column)));
  const page = reader.selectFrom(table).selectAll().orderBy(key).limit(BATCH);
  if (!last) return page.execute();
  const lastKey = sql.join(columns.map((column) => last[column]));
  return page.where(sql<boolean>`(${key}) > (${lastKey})`).execute();
}
