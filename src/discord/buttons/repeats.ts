import { LRUCache } from 'lru-cache';
import type { Problem } from '../../engine/phrase.js';
import { Queues } from '../../sessions/queues.js';

const REPEAT_MS = 5000;

/** Keeps a double tap on a button that opens a board from opening two. */
export class Repeats {
  readonly #openedAt = new LRUCache<string, number>({ max: 10_000 });
  readonly #queues = new Queues();

  /** A press that opened nothing is no reason to ignore the next. */
  once(button: string, at: number, open: () => Promise<Problem | undefined>, withinMs = REPEAT_MS) {
    return this.#queues.run(button, async () => {
      if (at - (this.#openedAt.get(button) ?? -Infinity) < withinMs) return undefined;
      const problem = await open();
      if (!problem) this.#openedAt.set(button, at);
      return problem;
    });
  }
}
