import { Thread } from './thread.js';

type Jobs = Record<string, (input: never) => unknown>;

const LIMITS = {
  /** A job that has not begun by then is refused. */
  waitMs: 30_000,
  /** A job that has not ended by then fails, and its thread is replaced. */
  jobMs: 30_000,
  jobsOfOnePerson: 10,
  /** A thread that has had no work for so long is let go, with its memory. */
  idleMs: 60_000,
};

/** A job was refused: it waited too long, or its person has too many. */
export class Overloaded extends Error {}

interface Waiting {
  readonly begin: () => Promise<void>;
  readonly refuse: () => void;
}

/** The queue for one thread, which runs the functions of one module. What crosses is plain data. */
export class Lane<Module extends Jobs> {
  readonly #thread: Thread;
  readonly #limits: typeof LIMITS;
  /** Each person's jobs. People take turns in this order, so nobody waits behind another's heap. */
  readonly #backlogs = new Map<string | symbol, Set<Waiting>>();
  #isWorking = false;
  #isClosed = false;
  #idle?: NodeJS.Timeout;

  /** With an `idleMs` of Infinity, the thread starts at once and is kept. */
  constructor(module: string, limits: Partial<typeof LIMITS> = {}) {
    this.#thread = new Thread(module);
    this.#limits = { ...LIMITS, ...limits };
    if (this.#limits.idleMs === Infinity) this.#thread.start();
  }

  run<Name extends keyof Module & string>(
    name: Name,
    input: Parameters<Module[Name]>[0],
    personId?: string,
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    const { waitMs, jobMs, jobsOfOnePerson } = this.#limits;
    const owner = personId ?? Symbol('nobody');
    const backlog = this.#backlogs.get(owner) ?? new Set();
    if (this.#isClosed || backlog.size >= jobsOfOnePerson) return Promise.reject(new Overloaded());

    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(patience);
        backlog.delete(waiting);
      };
      const waiting: Waiting = {
        begin: () => {
          leave();
          const running = this.#thread.run({ name, input }, jobMs);
          return (running as Promise<Awaited<ReturnType<Module[Name]>>>).then(resolve, reject);
        },
        refuse: () => {
          leave();
          reject(new Overloaded());
        },
      };
      const patience = setTimeout(waiting.refuse, waitMs);
      this.#backlogs.set(owner, backlog.add(waiting));
      if (!this.#isWorking) this.#work();
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    for (const backlog of this.#backlogs.values()) for (const { refuse } of backlog) refuse();
    return this.#thread.stop();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    clearTimeout(this.#idle);
    // Iterating a map also reaches what is added meanwhile, or put back at its end.
    for (const [owner, backlog] of this.#backlogs) {
      const [next] = backlog;
      await next?.begin();
      this.#backlogs.delete(owner);
      if (backlog.size > 0) this.#backlogs.set(owner, backlog);
    }
    this.#isWorking = false;
    const { idleMs } = this.#limits;
    if (idleMs < Infinity) this.#idle = setTimeout(() => this.#thread.stop(), idleMs).unref();
  }
}
