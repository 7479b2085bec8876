import { parentPort } from 'node:worker_threads';
import { Connection, type Statement } from './connection.js';
import { type Answer, type Batch, failureOf, type Order } from './protocol.js';

// The thread that owns the file: it alone writes, syncs and checkpoints.

/** So the log shrinks after a burst, and soon loses the old pages that hold an erased row. */
const EMPTY_LOG_AFTER_MS = 5000;
const EMPTY_LOG_RETRY_MS = 500;

const files = new Map<number, OwnedFile>();

parentPort?.on('message', (order: Order) => parentPort?.postMessage(obey(order)));

function obey({ writerId, path, batch }: Order): Answer {
  const file = files.get(writerId) ?? new OwnedFile(path);
  files.set(writerId, file);
  if (batch !== 'close') return file.answer(batch);
  file.close();
  files.delete(writerId);
  return [];
}

class OwnedFile {
  #connection?: Connection;
  #emptying?: NodeJS.Timeout;

  constructor(private readonly path: string) {}

  answer({ prelude, statements, commits }: Batch): Answer {
    try {
      this.#connection ??= new Connection(this.path);
      const connection = this.#connection;
      this.#emptying ??= this.#emptyLogIn(EMPTY_LOG_AFTER_MS);
      if (!connection.isInTransaction) connection.exec('begin immediate');
      if (prelude) connection.exec(prelude);
      const outcomes = statements.map((statement) => outcomeOf(connection, statement));
      if (commits) connection.exec('commit');
      return outcomes;
    } catch (error) {
      this.#connection?.rollBack();
      return failureOf(error);
    }
  }

  close(): void {
    clearTimeout(this.#emptying);
    this.#isLogEmptied();
    this.#connection?.close();
  }

  #emptyLogIn(ms: number): NodeJS.Timeout {
    return setTimeout(() => {
      this.#emptying = this.#isLogEmptied() ? undefined : this.#emptyLogIn(EMPTY_LOG_RETRY_MS);
    }, ms);
  }

  #isLogEmptied(): boolean {
    try {
      return this.#connection?.emptyLog() ?? true;
    } catch {
      // A transaction is open, or the disk is full, which the next write will tell of.
      return false;
    }
  }
}

/** A statement that fails undoes only itself, unless it was the disk that failed. */
function outcomeOf(connection: Connection, statement: Statement) {
  try {
    return connection.run(statement);
  } catch (error) {
    if (!connection.isInTransaction) throw error;
    return failureOf(error);
  }
}
