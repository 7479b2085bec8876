import { systemCause } from '../host-words.js';

/** The database did not do what it was asked: it is locked, full, down or damaged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(cause: unknown) {
    super(systemCause(cause), { cause });
  }
}

/** A commit was asked for and no answer came, so it may have been made. */
export class OutcomeUnknown extends StorageError {}

/** What the person asked for is known not to have been saved. */
export class NotSaved extends StorageError {}

/** Its message is a whole sentence for the host. */
export class MissingDriver extends Error {}

/** For work with one commit, at its end: any failure but a lost answer means that it was not made. */
export function asNotSaved(error: unknown): never {
  const isCertain = error instanceof StorageError && !(error instanceof OutcomeUnknown);
  throw isCertain ? new NotSaved(error.cause) : error;
}

/** SQLite's extended result code, or PostgreSQL's SQLSTATE. */
interface Coded {
  readonly message?: string;
  readonly errcode?: number;
  readonly code?: string;
}

/** By SQLite's own words, since the driver drops the code of any query that gives rows. */
const SQLITE = {
  busy: 'database is locked',
  full: 'database or disk is full',
  unique: 'UNIQUE constraint failed',
  foreignKey: 'FOREIGN KEY constraint failed',
};
const SQLITE_SYNC_FAILED = 1034;
const POSTGRES = { deadlock: '40P01', unique: '23505', foreignKey: '23503' };

function codesOf(error: unknown): Coded {
  return ((error instanceof StorageError ? error.cause : error) ?? {}) as Coded;
}

function isFault(error: unknown, sqliteWords: string, postgresCode?: string): boolean {
  const { message, code } = codesOf(error);
  return (code !== undefined && code === postgresCode) || !!message?.startsWith(sqliteWords);
}

/** Nothing was written, and another try may succeed. */
export function isLocked(error: unknown): boolean {
  return isFault(error, SQLITE.busy, POSTGRES.deadlock);
}

export function isDuplicate(error: unknown): boolean {
  return isFault(error, SQLITE.unique, POSTGRES.unique);
}

/** The row refers to one that is not there. */
export function isOrphan(error: unknown): boolean {
  return isFault(error, SQLITE.foreignKey, POSTGRES.foreignKey);
}

export function isDiskFull(error: unknown): boolean {
  return isFault(error, SQLITE.full);
}

/** The commit is in SQLite's log, which may or may not have reached the disk. */
export function isSyncFailure(error: unknown): boolean {
  return codesOf(error).errcode === SQLITE_SYNC_FAILED;
}
