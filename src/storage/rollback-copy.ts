import { open, rename, rm } from 'node:fs/promises';
import Libsql from 'libsql';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';
import { createPrivately } from './files.js';

/** Thrown, so that it undoes the migration. */
export class NoRollbackCopy extends Error {
  readonly refusal = new Refusal(this.message);
}

/** `maze-rat.db.before-002`, for the migration `002-anything`. */
function rollbackCopyPath(path: string, migration: string): string {
  return `${path}.before-${migration.split('-')[0]}`;
}

/** Copies an SQLite database, its log included, into one file beside it. */
export async function keepRollbackCopy(path: string, migration: string): Promise<void> {
  const copy = rollbackCopyPath(path, migration);
  // A copy from an earlier upgrade gives way only to a whole one.
  const draft = `${copy}.part`;
  try {
    await rm(draft, { force: true });
    createPrivately(draft);
    vacuumInto(path, draft);
    const file = await open(draft, 'r+');
    await file.sync().finally(() => file.close());
    await rename(draft, copy);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new NoRollbackCopy(
      `The database ${path} was not upgraded, because it could not first be copied to ${copy}: ${systemCause(error)}. Make room for the copy there, and start again.`,
    );
  }
}

function vacuumInto(path: string, target: string): void {
  const source = new Libsql(path);
  try {
    source.exec(`vacuum into '${target.replaceAll("'", "''")}'`);
  } finally {
    source.close();
  }
}
