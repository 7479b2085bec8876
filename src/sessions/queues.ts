import { setTimeout as sleep } from 'node:timers/promises';

/** By now a board has gone up, unless it is waiting out a rate limit. */
const LONGEST_TURN_MS = 4000;

/** Runs tasks that share a key one at a time, in order of arrival. */
export class Queues {
  readonly #tails = new Map<string, Promise<unknown>>();

  /**
   * A task that throws fails those waiting behind it too. They would meet the same dead database,
   * and could not each wait for it in turn and still be answered in time.
   */
  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = this.#tails.get(key)?.then(task) ?? task();
    const forget = () => {
      if (this.#tails.get(key) === result) this.#tails.delete(key);
    };
    this.#tails.set(key, result);
    result.then(forget, forget);
    return result;
  }

  /** For a task that waits on Discord, which may take minutes: the next goes ahead after a while. */
  runBriefly<T>(key: string, task: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const turn = () => {
        const result = task();
        result.then(resolve, reject);
        return Promise.race([result, sleep(LONGEST_TURN_MS, undefined, { ref: false })]);
      };
      this.run(key, turn).catch(reject);
    });
  }
}
