import type { CompiledQuery } from 'kysely';
import type { Sql } from './tables.js';

export type Work<T> = (sql: Sql) => Promise<T>;

/** One kind of database, as `Database` uses it. A write resolves once it is on the disk. */
export interface Backend {
  readonly sql: Sql;
  /** Gives how many rows it changed. */
  write(statement: CompiledQuery): Promise<number>;
  transaction<T>(work: Work<T>): Promise<T>;
  /** A transaction that sees the database as it stood at one moment. */
  snapshot<T>(work: Work<T>): Promise<T>;
  /** Only where the files are ours to write. */
  rewrite?(): Promise<void>;
  close(): Promise<void>;
}
