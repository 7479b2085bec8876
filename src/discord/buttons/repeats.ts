import { LRUCache } from 'lru-cache';
import { Queues } from '../../sessions/queues.js';
import type { Handled, Press, PressHandler } from '../request.js';

const REPEAT_MS = 5000;

/** Keeps a double tap on a button that opens a board from opening two. */
export class Repeats {
  readonly #openedAt = new LRUCache<string, number>({ max: 10_000 });
  readonly #queues = new Queues();

  /** A press that opened nothing is no reason to ignore the next. */
  once(press: Press, open: PressHandler): Handled {
    const key = `${press.board.id}:${press.action}:${press.detail}`;
    return this.#queues.run(key, async () => {
      const { at } = press.caller;
      if (at - (this.#openedAt.get(key) ?? -Infinity) < REPEAT_MS) return undefined;
      const problem = await open(press);
      if (!problem && press.reply.isAnswered) this.#openedAt.set(key, at);
      return problem;
    });
  }
}

export const once =
  (open: PressHandler): PressHandler =>
  (press) =>
    press.repeats.once(press, open);
