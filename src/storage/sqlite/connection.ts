import { DatabaseSync } from '@photostructure/sqlite';
import { createPrivately } from './files.js';

/** The queries of a release are a few hundred, but one with a list in it has a text for each length. */
const STATEMENTS_KEPT = 300;

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export interface Result {
  readonly rows: unknown[];
  readonly changes: number;
}

type Prepared = (parameters: unknown[]) => Result;

/** One thread's connection to an SQLite file. Every commit is synced. */
export class Connection {
  readonly #database: InstanceType<typeof DatabaseSync>;
  readonly #prepared = new Map<string, Prepared>();

  constructor(path: string) {
    createPrivately(path);
    // `Database` does the waiting for a lock, so that no thread is held up by it.
    this.#database = new DatabaseSync(path, { timeout: 0 });
    try {
      // On macOS, only `fullfsync` reaches the disk itself. Elsewhere it changes nothing.
      this.exec(`pragma synchronous = full; pragma fullfsync = on;
        pragma foreign_keys = on; pragma secure_delete = on`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get isInTransaction(): boolean {
    return this.#database.isTransaction;
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  run({ sql, parameters }: Statement): Result {
    return (this.#prepared.get(sql) ?? this.#prepare(sql))(parameters.map(bindable));
  }

  /** A full disk rolls back by itself, and a second rollback's error would hide that cause. */
  rollBack(): void {
    if (this.isInTransaction) this.exec('rollback');
  }

  /** Moves the log into the file, and cuts it to nothing. False if someone else is using it. */
  emptyLog(): boolean {
    return this.#database.prepare('pragma wal_checkpoint(truncate)').get().busy === 0;
  }

  close(): void {
    this.#database.close();
  }

  #prepare(sql: string): Prepared {
    // Queries in plain text are shared with PostgreSQL, and number their parameters in its way.
    const statement = this.#database.prepare(sql.replace(/\$(?=\d)/g, '?'));
    const prepared: Prepared =
      statement.columns().length > 0
        ? (parameters) => resultOf(statement.all(...parameters))
        : (parameters) => ({ rows: [], changes: Number(statement.run(...parameters).changes) });
    if (this.#prepared.size >= STATEMENTS_KEPT) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}

function resultOf(rows: unknown[]): Result {
  return { rows, changes: rows.length };
}

/** The driver would bind a whole number beyond 32 bits, such as a time, as a real one. */
function bindable(value: unknown): unknown {
  const isWide = typeof value === 'number' && Math.abs(value) >= 2 ** 31;
  return isWide && Number.isInteger(value) ? BigInt(value) : value;
}
