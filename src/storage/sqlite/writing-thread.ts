import { parentPort, workerData } from 'node:worker_threads';
import { Connection, type Statement } from './connection.js';
import { type Answer, type Batch, failureOf } from './protocol.js';

// The thread that owns the file: it alone writes, syncs and checkpoints.

/** So the log shrinks after a burst, and soon loses the old pages that hold an erased row. */
const EMPTY_LOG_AFTER_MS = 5000;
const EMPTY_LOG_RETRY_MS = 500;

let connection: Connection | undefined;
let emptying: NodeJS.Timeout | undefined;

parentPort?.on('message', (batch: Batch | 'close') => {
  if (batch === 'close') close();
  else parentPort?.postMessage(answer(batch));
});

function answer({ prelude, statements, commits }: Batch): Answer {
  try {
    connection ??= new Connection(workerData);
    const file = connection;
    emptying ??= setTimeout(emptyLog, EMPTY_LOG_AFTER_MS);
    if (!file.isInTransaction) file.exec('begin immediate');
    if (prelude) file.exec(prelude);
    const outcomes = statements.map((statement) => outcomeOf(file, statement));
    if (commits) file.exec('commit');
    return outcomes;
  } catch (error) {
    connection?.rollBack();
    return failureOf(error);
  }
}

/** A statement that fails undoes only itself, unless it was the disk that failed. */
function outcomeOf(file: Connection, statement: Statement) {
  try {
    return file.run(statement);
  } catch (error) {
    if (!file.isInTransaction) throw error;
    return failureOf(error);
  }
}

function emptyLog(): void {
  emptying = isLogEmptied() ? undefined : setTimeout(emptyLog, EMPTY_LOG_RETRY_MS);
}

function isLogEmptied(): boolean {
  try {
    return connection?.emptyLog() ?? true;
  } catch {
    // A transaction is open, or the disk is full, which the next write will tell of.
    return false;
  }
}

function close(): void {
  clearTimeout(emptying);
  isLogEmptied();
  connection?.close();
  parentPort?.close();
}
