import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../package-root.js';
import { isSyncFailure, OutcomeUnknown } from '../faults.js';
import type { Result } from './connection.js';
import { type Answer, type Batch, errorOf, type Failure } from './protocol.js';

const THREAD = join(packageRoot, 'dist/src/storage/sqlite/writing-thread.js');

/** Its garbage is small and short-lived, and a bigger nursery would only cost memory. */
const LIMITS = { maxYoungGenerationSizeMb: 2 };

interface Asked {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** The way to the writing thread. That starts when it is first needed, and again if it dies. */
export class Writer {
  #thread?: Worker;
  readonly #asked: Asked[] = [];
  #isClosed = false;

  constructor(private readonly path: string) {}

  /** If it throws, the transaction is over. */
  async send(batch: Batch): Promise<(Result | Failure)[]> {
    if (this.#isClosed) throw new Error('The database is closed.');
    this.#thread ??= this.#start();
    this.#thread.ref();
    this.#thread.postMessage(batch);
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.#asked.push({ resolve, reject });
    });
    if (Array.isArray(answer)) return answer;
    const error = errorOf(answer);
    throw isSyncFailure(error) ? new OutcomeUnknown(error) : error;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    if (!this.#thread) return;
    this.#thread.ref();
    this.#thread.postMessage('close');
    await once(this.#thread, 'exit');
  }

  #start(): Worker {
    const thread = new Worker(THREAD, { workerData: this.path, resourceLimits: LIMITS });
    let cause: unknown = new Error("The database's thread stopped.");
    thread.on('message', (answer: Answer) => {
      this.#asked.shift()?.resolve(answer);
      if (this.#asked.length === 0 && !this.#isClosed) thread.unref();
    });
    thread.on('error', (error) => {
      cause = error;
    });
    thread.on('exit', () => {
      this.#thread = undefined;
      for (const { reject } of this.#asked.splice(0)) reject(new OutcomeUnknown(cause));
    });
    return thread;
  }
}
