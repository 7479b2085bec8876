import { rm, stat } from 'node:fs/promises';
import { sql } from 'kysely';
import { DAY_MS } from '../../domain/day.js';
import type { Log } from '../../log.js';
import { Database } from '../database.js';
import type { Location } from '../location.js';
import { createPrivately, publish, siblingsOf } from './files.js';
import { abandonedCopiesBeside } from './unfinished-copies.js';

const KEEP_MS = 7 * DAY_MS;

/** With what a copy that was cut short, or was opened by hand, leaves beside it. */
const ENDING = /^\.before-\d{3}(\.part)?(-wal|-shm|-journal)?$/;

/** `maze-rat.db.before-002`, for the migration `002-anything`. */
export function rollbackCopyPath(path: string, migration: string): string {
  return `${path}.before-${migration.split('-')[0]}`;
}

/** Copies an SQLite database, its log included, into one file. */
export async function keepRollbackCopy(path: string, copy: string): Promise<void> {
  // A copy from an earlier upgrade gives way only to a whole one.
  const draft = `${copy}.part`;
  const source = new Database({ kind: 'sqlite', path }, 'leisurely');
  try {
    await rm(draft, { force: true });
    createPrivately(draft);
    await source.query((db) => sql`vacuum into ${draft}`.execute(db));
    await publish(draft, copy);
  } finally {
    await Promise.allSettled([source.close(), rm(draft, { force: true })]);
  }
}

/** The copies that upgrades, or a killed `copy-db`, have left beside the file. They hold people. */
export class RollbackCopies {
  constructor(
    private readonly location: Location,
    private readonly log?: Log,
  ) {}

  async deleteAll(): Promise<void> {
    for (const copy of await this.#list())
      await this.#delete(copy, 'someone has erased their data');
  }

  async deleteOld(now: number): Promise<void> {
    for (const copy of await this.#list()) {
      const { mtimeMs } = await stat(copy);
      if (mtimeMs < now - KEEP_MS) await this.#delete(copy, 'it is seven days old');
    }
  }

  async #list(): Promise<string[]> {
    if (this.location.kind !== 'sqlite') return [];
    const { path } = this.location;
    return [...(await siblingsOf(path, ENDING)), ...(await abandonedCopiesBeside(path))];
  }

  async #delete(copy: string, why: string): Promise<void> {
    await rm(copy, { force: true });
    this.log?.info(`Deleted the rollback copy ${copy}, since ${why}.`);
  }
}
