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
}
