import { LRUCache } from 'lru-cache';
import { Queues } from '../../sessions/queues.js';
import type { Handled, Press } from '../request.js';

const REPEAT_MS = 5000;

/** Keeps a double tap on a button that opens a board from opening two. */
export class Repeats {
  readonly #openedAt = new LRUCache<string, number>({ max: 10_000 });
  readonly #queues = new Queues();

  /** A press that opened nothing is no reason to ignore the next. */
  once(press: Press, open: () => Handled): Handled {
    const key = `${press.board.id}:${press.action}:${press.detail}`;
    return this.#queues.run(key, async () => {
      const { at } = press.caller;
      if (at - (this.#openedAt.get(key) ?? -Infinity) < REPEAT_MS) return undefined;
      const problem = await open();
      if (!problem) this.#openedAt.set(key, at);
      return problem;
    });
  }
}

export function once<Rest extends unknown[]>(open: (press: Press, ...rest: Rest) => Handled) {
  return (press: Press, ...rest: Rest) => press.repeats.once(press, () => open(press, ...rest));
}
