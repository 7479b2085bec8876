import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';

class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export class Sqlite extends SqliteDialect {
  constructor(path: string) {
    super({ database: async () => open(path) });
  }

  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationsAdapter();
  }
}

function open(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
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
  return { prepare: (text) => statements.memo(text), close };
}

/** libsql is slow to ask a statement about itself or to name a row's fields, so that is done here. */
function prepare(database: Libsql.Database, text: string): SqliteStatement {
  const statement = database.prepare(text);
  const { reader } = statement;
  const columns = reader
    ? statement
        .raw()
        .columns()
        .map(({ name }) => name)
    : [];
  const toRow = (values: unknown) => {
    const row: Record<string, unknown> = {};
    for (const [index, name] of columns.entries()) row[name] = (values as unknown[])[index];
    return row;
  };
  return {
    reader,
    run: (parameters) => statement.run(parameters),
    all: (parameters) => statement.all(parameters).map(toRow),
    iterate: (parameters) => statement.all(parameters).map(toRow).values(),
  };
}
