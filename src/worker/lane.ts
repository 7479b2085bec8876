import { inWorker, type StartRunner } from './runners.js';
import { Thread } from './thread.js';
import { Turns } from './turns.js';

type Jobs = Record<string, (input: never) => unknown>;

interface Limits {
  /** A job that has not begun by then is refused. */
  readonly waitMs?: number;
  /** A job that has not ended by then fails, and its thread is replaced. */
  readonly jobMs?: number;
  /** An idle thread is let go after this, with its memory. With Infinity, it starts at once. */
  readonly idleMs?: number;
  readonly runs?: StartRunner;
}

/** The queue for one thread, which runs the functions of one module. What crosses is plain data. */
export class Lane<Module extends Jobs> {
  readonly #thread: Thread;
  readonly #turns: Turns;
  readonly #jobMs: number;
  readonly #idleMs: number;
  #idle?: NodeJS.Timeout;

  constructor(module: string, limits: Limits = {}) {
    const { waitMs, jobMs = 30_000, idleMs = 60_000, runs = inWorker } = limits;
    this.#thread = new Thread(() => runs(module));
    this.#turns = new Turns(waitMs);
    this.#jobMs = jobMs;
    this.#idleMs = idleMs;
    if (idleMs === Infinity) this.#thread.start();
  }

  run<Name extends keyof Module & string>(
    name: Name,
    input: Parameters<Module[Name]>[0],
    personId?: string,
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    return this.#turns.take(personId, () => {
      clearTimeout(this.#idle);
      const running = this.#thread.run({ name, input }, this.#jobMs).finally(() => this.#rest());
      return running as Promise<Awaited<ReturnType<Module[Name]>>>;
    });
  }

  close(): Promise<void> {
    this.#turns.close();
    return this.#thread.stop();
  }

  #rest(): void {
    if (this.#idleMs === Infinity) return;
    this.#idle = setTimeout(() => this.#thread.stop(), this.#idleMs).unref();
  }
}
