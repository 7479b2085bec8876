import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../package-root.js';
import { isSyncFailure, OutcomeUnknown } from '../faults.js';
import type { Result } from './connection.js';
import { type Answer, type Batch, errorOf, type Failure, type Order } from './protocol.js';

const THREAD = join(packageRoot, 'dist/src/storage/sqlite/writing-thread.js');

/** Its garbage is small and short-lived, and a bigger nursery would only cost memory. */
const LIMITS = { maxYoungGenerationSizeMb: 2 };

interface Asked {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** It starts when it is first needed, and again if it dies. Idle, it keeps no process alive. */
class Thread {
  #worker?: Worker;
  readonly #asked: Asked[] = [];

  ask(order: Order): Promise<Answer> {
    this.#worker ??= this.#start();
    this.#worker.ref();
    this.#worker.postMessage(order);
    return new Promise((resolve, reject) => {
      this.#asked.push({ resolve, reject });
    });
  }

  #start(): Worker {
    const worker = new Worker(THREAD, { resourceLimits: LIMITS });
    let cause: unknown = new Error("The database's thread stopped.");
    worker.on('message', (answer: Answer) => {
      this.#asked.shift()?.resolve(answer);
      if (this.#asked.length === 0) worker.unref();
    });
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const { reject } of this.#asked.splice(0)) reject(new OutcomeUnknown(cause));
    });
    return worker;
  }
}

/** One for the process, since starting it costs far more than opening a file. */
const thread = new Thread();
let writers = 0;

/** The way to the writing thread, for one file. */
export class Writer {
  readonly #id = ++writers;
  #state: 'unused' | 'open' | 'closed' = 'unused';

  constructor(private readonly path: string) {}

  /** If it throws, the transaction is over. */
  async send(batch: Batch): Promise<(Result | Failure)[]> {
    if (this.#state === 'closed') throw new Error('The database is closed.');
    this.#state = 'open';
    const answer = await this.#ask(batch);
    if (Array.isArray(answer)) return answer;
    const error = errorOf(answer);
    throw isSyncFailure(error) ? new OutcomeUnknown(error) : error;
  }

  async close(): Promise<void> {
    const wasOpen = this.#state === 'open';
    this.#state = 'closed';
    if (wasOpen) await this.#ask('close');
  }

  #ask(batch: Order['batch']): Promise<Answer> {
    return thread.ask({ writerId: this.#id, path: this.path, batch });
  }
}
