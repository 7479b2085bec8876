const MOST_OF_ONE_PERSON = 10;

/** A task was refused: it waited too long, or its person has too many waiting. */
export class Overloaded extends Error {}

interface Waiting {
  readonly begin: () => Promise<void>;
  readonly refuse: () => void;
}

/** Runs tasks one at a time. People take turns, so nobody waits behind a heap of another's. */
export class Turns {
  /** Each person's tasks, in the order of their turns. */
  readonly #backlogs = new Map<string | symbol, Set<Waiting>>();
  #isWorking = false;
  #isClosed = false;

  /** A task that has not begun after `waitMs` is refused. */
  constructor(private readonly waitMs = 30_000) {}

  take<T>(personId: string | undefined, task: () => Promise<T>): Promise<T> {
    const owner = personId ?? Symbol('nobody');
    const backlog = this.#backlogs.get(owner) ?? new Set();
    if (this.#isClosed || backlog.size >= MOST_OF_ONE_PERSON) {
      return Promise.reject(new Overloaded());
    }
    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(patience);
        backlog.delete(waiting);
      };
      const waiting: Waiting = {
        begin() {
          leave();
          return task().then(resolve, reject);
        },
        refuse() {
          leave();
          reject(new Overloaded());
        },
      };
      const patience = setTimeout(waiting.refuse, this.waitMs);
      this.#backlogs.set(owner, backlog.add(waiting));
      if (!this.#isWorking) this.#work();
    });
  }

  /** Refuses all that waits, and all that comes later. */
  close(): void {
    this.#isClosed = true;
    for (const backlog of this.#backlogs.values()) for (const { refuse } of backlog) refuse();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    // Iterating a map also reaches what is added meanwhile, or put back at its end.
    for (const [owner, backlog] of this.#backlogs) {
      const [next] = backlog;
      await next?.begin();
      this.#backlogs.delete(owner);
      if (backlog.size > 0) this.#backlogs.set(owner, backlog);
    }
    this.#isWorking = false;
  }
}
