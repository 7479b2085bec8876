import { setTimeout as sleep } from 'node:timers/promises';
import { type CompiledQuery, Kysely, sql } from 'kysely';
import { systemCause } from '../host-words.js';
import type { Location } from './location.js';
import { postgres } from './postgres.js';
import { Sqlite } from './sqlite.js';
import type { Sql } from './tables.js';

/** Short enough to tell a person of a failure inside Discord's three seconds. */
const HURRIED_PATIENCE_MS = 1500;
const LEISURELY_LOCK_WAIT_MS = 5000;
const LOCK_POLL_MS = 20;

/** The database did not do what it was asked: it is locked, full, down or damaged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}

/** A connection to either kind of database. Every query goes through `query` or `transaction`. */
export class Database {
  readonly #sql: Sql;
  readonly #lockWaitMs: number;

  /** `hurried` is for serving people; `leisurely` is for migrations and copies. */
  constructor(
    readonly location: Location,
    pace: 'hurried' | 'leisurely',
  ) {
    const patienceMs = pace === 'hurried' ? HURRIED_PATIENCE_MS : undefined;
    const dialect =
      location.kind === 'sqlite' ? new Sqlite(location.path) : postgres(location.url, patienceMs);
    this.#sql = new Kysely({ dialect });
    this.#lockWaitMs = patienceMs ?? LEISURELY_LOCK_WAIT_MS;
  }

  /** The work is tried again while SQLite is locked, so it may write at most once. */
  async query<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const deadline = performance.now() + this.#lockWaitMs;
    for (;;) {
      try {
        return await work(this.#sql);
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) {
          throw new StorageError(systemCause(error), { cause: error });
        }
      }
      await sleep(LOCK_POLL_MS);
    }
  }

  /** One statement that stands alone, such as a press's save. Gives how many rows it changed. */
  async write(statement: CompiledQuery): Promise<number> {
    const { numAffectedRows } = await this.query((connection) =>
      connection.executeQuery(statement),
    );
    return Number(numAffectedRows);
  }

  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.query((connection) => connection.transaction().execute(work));
  }

  /** A transaction that sees the database as it stood at one moment. */
  snapshot<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.query((connection) =>
      connection
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(work),
    );
  }

  isUp(): Promise<boolean> {
    const probe = this.query((connection) => sql`select 1 from secrets`.execute(connection));
    return probe.then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }
}

function isLocked(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}
