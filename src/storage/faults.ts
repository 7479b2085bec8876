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
  readonly errcode?: number;
  readonly code?: string;
}

const SQLITE = { busy: 5, full: 13, unique: 2067, foreignKey: 787, syncFailed: 1034 };
const POSTGRES = { deadlock: '40P01', unique: '23505', foreignKey: '23503' };

function codesOf(error: unknown): Coded {
  return ((error instanceof StorageError ? error.cause : error) ?? {}) as Coded;
}

/** Nothing was written, and another try may succeed. */
export function isLocked(error: unknown): boolean {
  const { errcode = 0, code } = codesOf(error);
  return errcode % 256 === SQLITE.busy || code === POSTGRES.deadlock;
}

export function isDuplicate(error: unknown): boolean {
  const { errcode, code } = codesOf(error);
  return errcode === SQLITE.unique || code === POSTGRES.unique;
}

/** The row refers to one that is not there. */
export function isOrphan(error: unknown): boolean {
  const { errcode, code } = codesOf(error);
  return errcode === SQLITE.foreignKey || code === POSTGRES.foreignKey;
}

export function isDiskFull(error: unknown): boolean {
  return codesOf(error).errcode === SQLITE.full;
}

/** The commit is in SQLite's log, which may or may not have reached the disk. */
export function isSyncFailure(error: unknown): boolean {
  return codesOf(error).errcode === SQLITE.syncFailed;
}
