import { Overloaded } from '../../worker/lane.js';

const MOST_WAITING = { inAll: 32, ofOnePerson: 4 };

/** Runs tasks one at a time. Each person has one in the line, so nobody waits behind a heap. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Map<Promise<unknown>, string>();

  async take<T>(personId: string, task: () => Promise<T>): Promise<T> {
    const own = [...this.#waiting].flatMap(([turn, owner]) => (owner === personId ? turn : []));
    if (this.#waiting.size >= MOST_WAITING.inAll || own.length >= MOST_WAITING.ofOnePerson) {
      throw new Overloaded();
    }
    const turn = Promise.allSettled(own).then(() => {
      const result = this.#last.then(task);
      // The line keeps no result, which may be a picture.
      this.#last = Promise.allSettled([result]).then(() => undefined);
      return result;
    });
    this.#waiting.set(turn, personId);
    return turn.finally(() => this.#waiting.delete(turn));
  }
}
