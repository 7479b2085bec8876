import {
  CompiledQuery,
  type DatabaseConnection,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { Checkpointer } from './checkpointer.js';
import { createPrivately } from './files.js';

// libsql leaves a prepared statement running if it meets a lock, and every later query on the
// connection then sees old data or fails. So locks are taken only through `exec`, which tidies up.

const CONTROLS = /^(begin|commit|rollback|pragma|vacuum)\b/;

interface File extends SqliteDatabase {
  readonly checkpointer: Checkpointer;
  writeAll(statements: readonly CompiledQuery[]): number[];
}

export class Sqlite extends SqliteDialect {
  readonly #file: () => File;

  constructor(path: string) {
    let opened: File | undefined;
    const file = () => (opened ??= open(path));
    super({ database: async () => file() });
    this.#file = file;
  }

  /**
   * All or nothing, at a fraction of the cost of Kysely's transactions. Gives how many rows each
   * changed. The caller must hold Kysely's one connection.
   */
  writeAll(statements: readonly CompiledQuery[]): number[] {
    return this.#file().writeAll(statements);
  }

  override createDriver(): SqliteDriver {
    return new Driver(this.#file);
  }

  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationsAdapter();
  }
}

class Driver extends SqliteDriver {
  constructor(private readonly file: () => File) {
    super({ database: async () => file() });
  }

  override async destroy(): Promise<void> {
    await this.file().checkpointer.close();
    await super.destroy();
  }

  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings) {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function open(path: string): File {
  createPrivately(path);
  // SQLite would wait for a lock on the event loop, so `Database` does the waiting instead.
  const database = new Libsql(path, { timeout: 0 });
  database.exec('pragma synchronous = normal; pragma foreign_keys = on; pragma secure_delete = on');

  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(database, text),
  });
  const close = () => {
    // libsql leaves the last moves in the log on closing, where a copy of the one file misses them.
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
  };
  const run = ({ sql, parameters }: CompiledQuery) =>
    Number(statements.memo(sql).run(parameters).changes);
  return {
    checkpointer: new Checkpointer(path, database),
    prepare: (text) => statements.memo(text),
    writeAll: (group) => holdingLock(database, () => group.map(run)),
    close,
  };
}

function prepare(database: Libsql.Database, text: string): SqliteStatement {
  const statement = database.prepare(text);
  const reader = statement.reader && !CONTROLS.test(text);
  // Naming a row's fields here is much quicker than having libsql do it.
  const columns = reader ? statement.raw().columns() : [];
  const toRow = (values: unknown) => {
    const row: Record<string, unknown> = {};
    for (const [index, { name }] of columns.entries()) row[name] = (values as unknown[])[index];
    return row;
  };
  const all = (parameters: readonly unknown[]) => statement.all(parameters).map(toRow);
  const write = (parameters: readonly unknown[]) =>
    holdingLock(database, () => statement.run(parameters));
  const control = () => {
    // A full disk rolls back by itself, and a second rollback's error would hide that cause.
    if (text !== 'rollback' || database.inTransaction) database.exec(text);
    return { changes: 0, lastInsertRowid: 0 };
  };
  return {
    reader,
    all,
    run: CONTROLS.test(text) ? control : write,
    iterate: (parameters) => all(parameters).values(),
  };
}

function holdingLock<T>(database: Libsql.Database, write: () => T): T {
  if (database.inTransaction) return write();
  database.exec('begin immediate');
  try {
    const result = write();
    database.exec('commit');
    return result;
  } finally {
    if (database.inTransaction) database.exec('rollback');
  }
}
