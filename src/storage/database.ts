import { setTimeout as sleep } from 'node:timers/promises';
import { type CompiledQuery, Kysely } from 'kysely';
import { systemCause } from '../host-words.js';
import type { Location } from './location.js';
import { PerTurn } from './per-turn.js';
import { postgres } from './postgres.js';
import { Sqlite } from './sqlite.js';
import type { Sql } from './tables.js';

/** Short enough to tell a person of a failure inside Discord's three seconds. */
const HURRIED_PATIENCE_MS = 1500;
const LEISURELY_LOCK_WAIT_MS = 5000;
const LOCK_POLL_MS = 20;
/** SQLite's, then PostgreSQL's for a lock's timeout and for a deadlock. */
const LOCKED = /^(SQLITE_BUSY|55P03|40P01)/;

type Rows = number | Promise<number>;

/** The database did not do what it was asked: it is locked, full, down or damaged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}

/** A connection to either kind of database. Every query goes through `query` or `transaction`. */
export class Database {
  readonly #sql: Sql;
  readonly #lockWaitMs: number;
  /** PostgreSQL has none: it groups commits itself, and one locked row would hold up the rest. */
  readonly #writes?: PerTurn<CompiledQuery, Rows>;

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
    if (dialect instanceof Sqlite) {
      this.#writes = new PerTurn<CompiledQuery, Rows>((group) =>
        this.#commitTogether(dialect, group),
      );
    }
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

  /**
   * One statement that stands alone, such as a press's save. Once it is committed, gives how many
   * rows it changed. On SQLite, those of one turn of the event loop share a commit.
   */
  async write(statement: CompiledQuery): Promise<number> {
    return await (this.#writes?.add(statement) ?? this.#commitAlone(statement));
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

  /** Why it can't be written just now, if it can't. The trial leaves no row behind. */
  fault(): Promise<string | undefined> {
    const trial = this.transaction(async (sql) => {
      await sql.insertInto('secrets').values({ name: 'trial', value: '' }).execute();
      await sql.deleteFrom('secrets').where('name', '=', 'trial').execute();
    });
    return trial.then(() => undefined, systemCause);
  }

  async close(): Promise<void> {
    await this.#writes?.drain();
    await this.#sql.destroy();
  }

  async #commitTogether(sqlite: Sqlite, group: CompiledQuery[]) {
    try {
      return await this.query((sql) =>
        sql.getExecutor().provideConnection(async () => sqlite.writeAll(group)),
      );
    } catch (error) {
      if (error instanceof StorageError && isLocked(error.cause)) throw error;
      // All were rolled back, though only one may be at fault.
      return group.map((statement) => this.#commitAlone(statement));
    }
  }

  async #commitAlone(statement: CompiledQuery): Promise<number> {
    const { numAffectedRows } = await this.query((sql) => sql.executeQuery(statement));
    return Number(numAffectedRows);
  }
}

function isLocked(error: unknown): boolean {
  return error instanceof Error && 'code' in error && LOCKED.test(String(error.code));
}
