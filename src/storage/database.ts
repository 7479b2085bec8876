import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery } from 'kysely';
import { systemCause } from '../host-words.js';
import type { Backend, Work } from './backend.js';
import { isLocked, MissingDriver, StorageError } from './faults.js';
import type { Location } from './location.js';

/** Short enough to tell a person of a failure inside Discord's three seconds. */
const HURRIED_PATIENCE_MS = 1500;
const LEISURELY_LOCK_WAIT_MS = 5000;
const LOCK_POLL_MS = 20;

/** `hurried` is for serving people; `leisurely` is for migrations and copies. */
type Pace = 'hurried' | 'leisurely';

/** A connection to either kind of database. Work that meets a lock is tried again for a while. */
export class Database {
  readonly #lockWaitMs: number;
  #backend?: Promise<Backend>;

  constructor(
    readonly location: Location,
    private readonly pace: Pace,
  ) {
    this.#lockWaitMs = pace === 'hurried' ? HURRIED_PATIENCE_MS : LEISURELY_LOCK_WAIT_MS;
  }

  /** The work may write at most once, since it can be tried again. */
  query<T>(work: Work<T>): Promise<T> {
    return this.#patiently(({ sql }) => work(sql));
  }

  /** One statement that stands alone, such as a press's save. Gives how many rows it changed. */
  write(statement: CompiledQuery): Promise<number> {
    return this.#patiently((backend) => backend.write(statement));
  }

  /** On SQLite other writes wait for it, so the work should wait for nothing but its queries. */
  transaction<T>(work: Work<T>): Promise<T> {
    return this.#patiently((backend) => backend.transaction(work));
  }

  /** A transaction that sees the database as it stood at one moment. */
  snapshot<T>(work: Work<T>): Promise<T> {
    return this.#patiently((backend) => backend.snapshot(work));
  }

  /**
   * Writes an SQLite file anew, while other writes wait. SQLite overwrites a deleted row, but not
   * the copies that it left in the unused part of a page when it moved that row earlier.
   */
  rewrite(): Promise<void> {
    return this.#patiently(async (backend) => backend.rewrite?.());
  }

  /** Throws unless it can be written just now. The trial leaves no row behind. */
  tryWriting(): Promise<void> {
    return this.transaction(async (sql) => {
      await sql.insertInto('secrets').values({ name: 'trial', value: '' }).execute();
      await sql.deleteFrom('secrets').where('name', '=', 'trial').execute();
    });
  }

  /** Why it can't be written just now, if it can't. */
  fault(): Promise<string | undefined> {
    return this.tryWriting().then(() => undefined, systemCause);
  }

  async close(): Promise<void> {
    await (await this.#backend)?.close();
  }

  async #patiently<T>(attempt: (backend: Backend) => Promise<T>): Promise<T> {
    this.#backend ??= connect(this.location, this.pace);
    const deadline = performance.now() + this.#lockWaitMs;
    for (;;) {
      try {
        return await attempt(await this.#backend);
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) {
          throw error instanceof StorageError ? error : new StorageError(error);
        }
      }
      await sleep(LOCK_POLL_MS);
    }
  }
}

/** Loads only the driver that is needed. */
async function connect(location: Location, pace: Pace): Promise<Backend> {
  if (location.kind === 'postgres') {
    const { postgres } = await import('./postgres/postgres.js');
    return postgres(location.url, pace === 'hurried' ? HURRIED_PATIENCE_MS : undefined);
  }
  await import('@photostructure/sqlite').catch((cause: unknown) => {
    throw new MissingDriver(
      `SQLite's driver has no binary that runs here (${process.platform} on ${process.arch}). Run "npm rebuild @photostructure/sqlite" on this machine, or set DATABASE_URL to a PostgreSQL database.`,
      { cause },
    );
  });
  const { onOwnThread, inPlace } = await import('./sqlite/sqlite.js');
  return pace === 'hurried' ? onOwnThread(location.path) : inPlace(location.path);
}
