import type { Backend, Work } from '../backend.js';
import { Commits } from './commits.js';
import { Connection, type Statement } from './connection.js';
import { sqlThrough } from './dialect.js';
import { Writer } from './writer.js';

const isRead = ({ sql }: Statement) =>
  /^\s*(select|with)\b/i.test(sql) && !/\b(insert|update|delete)\b/i.test(sql);

/** For serving people: reads are made at once, and only the writing thread waits for the disk. */
export function onOwnThread(path: string): Backend {
  const reader = lazily(() => {
    const connection = new Connection(path);
    connection.exec('pragma query_only = on');
    return connection;
  });
  const writer = new Writer(path);
  const commits = new Commits(writer);
  const transaction = <T>(work: Work<T>) => commits.transact((run) => work(sqlThrough(run)));
  return {
    sql: sqlThrough((each) => (isRead(each) ? reader.open().run(each) : commits.write(each))),
    write: async (statement) => (await commits.write(statement)).changes,
    transaction,
    snapshot: transaction,
    rewrite: () => commits.vacuum(),
    async close() {
      await commits.drain();
      // The last connection to close tidies the log away, which is the writer's job.
      reader.close();
      await writer.close();
    },
  };
}

/** For a migration or a copy, which has its thread to itself and does one thing at a time. */
export function inPlace(path: string): Backend {
  const file = lazily(() => new Connection(path));
  const sql = sqlThrough((statement) => file.open().run(statement));
  const within = async <T>(begin: string, work: Work<T>) => {
    const connection = file.open();
    connection.exec(begin);
    try {
      const result = await work(sql);
      connection.exec('commit');
      return result;
    } finally {
      connection.rollBack();
    }
  };
  return {
    sql,
    write: async (statement) => file.open().run(statement).changes,
    transaction: (work) => within('begin immediate', work),
    snapshot: (work) => within('begin', work),
    close: async () => file.close(),
  };
}

/** Opening can meet a lock, so it is part of the first query, and is tried again with it. */
function lazily(connect: () => Connection) {
  let connection: Connection | undefined;
  let isClosed = false;
  return {
    open: () => (connection ??= isClosed ? closed() : connect()),
    close() {
      connection?.close();
      [connection, isClosed] = [undefined, true];
    },
  };
}

function closed(): never {
  throw new Error('The database is closed.');
}
