import { rm, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { systemCause } from '../../host-words.js';
import { isDiskFull } from '../faults.js';
import type { Sql } from '../tables.js';
import { keepRollbackCopy, rollbackCopyPath } from './rollback-copies.js';

const MB = 1024 * 1024;

/** For the rollback copy, the log of every page that is rewritten, and the file's growth. */
const TIMES_THE_SIZE = 5;
/** The first release's results are copied to each of a person's servers. */
const TIMES_THE_SIZE_OF_FORMAT_1 = 10;
/** For the pages that are still in memory, and for the play that follows. */
const SPARE_BYTES = 4 * MB;

/** Undoes a migration. Its message finishes the sentence that tells the host so. */
export class Unready extends Error {}

/**
 * Applies migrations to a file that has data, if there is room, and after copying it. Call it in
 * their transaction: so the copy misses no move, and only the process that migrates makes it.
 */
export async function upgradeFile(db: Sql, path: string, next: string, apply: () => Promise<void>) {
  const times = next.startsWith('002') ? TIMES_THE_SIZE_OF_FORMAT_1 : TIMES_THE_SIZE;
  const estimate = times * (await sizeOf(db)) + SPARE_BYTES;
  const free = await freeBeside(path);
  if (free < estimate) throw noRoom(estimate, free);

  const copy = rollbackCopyPath(path, next);
  await keepRollbackCopy(path, copy).catch((error: unknown) => {
    throw new Unready(`because it could not first be copied to ${copy}: ${systemCause(error)}`);
  });
  try {
    await apply();
    // The file grows only after the commit, when it is too late to turn back.
    const growth = (await sizeOf(db)) - (await stat(path)).size;
    const shortfall = growth + SPARE_BYTES - (await freeBeside(path));
    if (shortfall > 0) throw noRoom(free + shortfall, free);
  } catch (error) {
    await rm(copy, { force: true });
    throw isDiskFull(error) ? noRoom(2 * free, free) : error;
  }
}

function noRoom(needed: number, free: number): Unready {
  return new Unready(
    `because that needs about ${Math.ceil(needed / MB)} MB of free space beside it, and there is ${Math.floor(free / MB)} MB. Make room, and start again`,
  );
}

async function sizeOf(db: Sql): Promise<number> {
  const size = sql<{ bytes: number }>`
    select page_count * page_size as bytes from pragma_page_count, pragma_page_size`;
  return (await size.execute(db)).rows[0]?.bytes ?? 0;
}

async function freeBeside(path: string): Promise<number> {
  const { bavail, bsize } = await statfs(dirname(path));
  return bavail * bsize;
}
