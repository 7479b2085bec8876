import { rm } from 'node:fs/promises';
import { sql } from 'kysely';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { Database } from './database.js';
import { OutcomeUnknown } from './faults.js';
import { appliedMigrations, type Format, inspect } from './inspect.js';
import { describeLocation, isMissing, type Location } from './location.js';
import { applyMigrations, migrating } from './migrate.js';
import { EARLIER_TABLES } from './migrations/earlier-tables.js';
import { ENCRYPTION_CURES, isAboutEncryption } from './postgres/encryption.js';
import { publish } from './sqlite/files.js';
import { abandonedCopiesBeside, unfinishedPathOf } from './sqlite/unfinished-copies.js';
import { TABLES } from './table-list.js';
import type { Sql, Tables } from './tables.js';

type Table = keyof Tables;
type Row = Record<string, unknown>;

/** It may throw, to stop the copy. */
type Progress = (table: Table, copied: number, total: number) => void | Promise<void>;

const BATCH = 200;

/**
 * Copies the source as it stands at one moment. The copy appears whole or not at all. It keeps the
 * source's format, so that it also serves the release that the source came from.
 */
export async function copyDatabase(
  from: Location,
  to: Location,
  progress: Progress,
): Promise<Refusal | undefined> {
  if (isMissing(from)) {
    return new Refusal(`There is no database at ${describeLocation(from)} to copy.`);
  }
  return inspect(from, async (source, format) => {
    if (format.applied.length === 0) {
      return new Refusal(`${describeLocation(from)} is not a Maze Rat database.`);
    }
    const copyTo = (target: Location) => fill(target, source, format, progress);
    try {
      return await (to.kind === 'sqlite' && isMissing(to) ? byDraft(to.path, copyTo) : copyTo(to));
    } catch (error) {
      return failure(to, error);
    }
  });
}

/** An empty file would pass for a new database, so the copy has another name until it is whole. */
async function byDraft(path: string, copyTo: (draft: Location) => Promise<Refusal | undefined>) {
  const clearDrafts = async () => {
    for (const each of await abandonedCopiesBeside(path)) await rm(each, { force: true });
  };
  await clearDrafts();
  const draft = unfinishedPathOf(path);
  try {
    const refusal = await copyTo({ kind: 'sqlite', path: draft });
    if (!refusal) await publish(draft, path);
    return refusal;
  } finally {
    await clearDrafts();
  }
}

/** Makes the tables and fills them, in one transaction. */
async function fill(to: Location, source: Database, format: Format, progress: Progress) {
  const refuse = (why: string) =>
    new Refusal(`${describeLocation(to)} ${why}. Copy into a new, empty database.`);
  const target = new Database(to, 'leisurely');
  try {
    if (await target.query(holdsData)) return refuse('already holds data');
    const applied = await target.query(appliedMigrations);
    if (applied.length > format.applied.length)
      return refuse('is in a newer format than the source');
    await migrating(target, async (writer) => {
      await applyMigrations(writer, format.applied.slice(applied.length));
      await source.snapshot(async (reader) => {
        for (const [table, key] of tablesOf(format)) {
          await copyTable(reader, writer, table as Table, key, progress);
        }
      });
    });
    return undefined;
  } finally {
    await target.close().catch(() => {});
  }
}

function failure(to: Location, error: unknown): Refusal {
  const [name, cause] = [describeLocation(to), systemCause(error)];
  if (error instanceof OutcomeUnknown) {
    return new Refusal(
      `The copy to ${name} was cut off at its end, so it is either whole or absent: ${cause}. Run it again: a whole copy is refused as holding data.`,
    );
  }
  const cure = to.kind === 'postgres' && isAboutEncryption(cause) ? ` ${ENCRYPTION_CURES}.` : '';
  return new Refusal(`The copy to ${name} failed, and nothing was written: ${cause}.${cure}`);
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
    await progress(table, copied, total);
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
