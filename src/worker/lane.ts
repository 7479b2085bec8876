import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageRoot } from '../package-root.js';

const MOST_WAITING = 32;
const RELEASE_THREAD_AFTER_MS = 60_000;

type Jobs = Record<string, (input: never) => unknown>;

/** More is waiting than a thread could do in good time. */
export class Overloaded extends Error {}

/** A thread that runs the functions of one module, one at a time. What crosses is plain data. */
export class Lane<Module extends Jobs> {
  readonly #pool: Tinypool;
  readonly #lastJobs = new Map<string, Promise<unknown>>();

  /** A thread that `staysWarm` starts at once and is kept; any other lasts only while it is used. */
  constructor(module: string, { staysWarm = false } = {}) {
    this.#pool = new Tinypool({
      filename: pathToFileURL(join(packageRoot, `dist/src/worker/${module}.js`)).href,
      minThreads: staysWarm ? 1 : 0,
      maxThreads: 1,
      idleTimeout: RELEASE_THREAD_AFTER_MS,
    });
  }

  /** A person has one job in the queue at a time, so that nobody waits behind a heap of another's. */
  run<Name extends keyof Module & string>(
    name: Name,
    input: Parameters<Module[Name]>[0],
    personId?: string,
  ): Promise<ReturnType<Module[Name]>> {
    const start = async () => {
      if (this.#pool.queueSize >= MOST_WAITING) throw new Overloaded();
      return this.#pool.run(input, { name });
    };
    if (!personId) return start();
    const job = this.#lastJobs.get(personId)?.then(start, start) ?? start();
    const forget = () => this.#lastJobs.get(personId) === job && this.#lastJobs.delete(personId);
    this.#lastJobs.set(personId, job);
    job.then(forget, forget);
    return job;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
