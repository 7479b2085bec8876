import { setImmediate as endOfTurn } from 'node:timers/promises';

/** Gathers the items of one turn of the event loop, and hands them on together at its end. */
export class PerTurn<Item, Result> {
  #group?: { readonly items: Item[]; readonly results: Promise<Result[]> };

  /** `handle` gives a result for each item, in their order. */
  constructor(private readonly handle: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    this.#group ??= this.#newGroup();
    const index = this.#group.items.push(item) - 1;
    return this.#group.results.then((results) => results[index] as Result);
  }

  /** Waits until this turn's items have been handled, well or badly. */
  async drain(): Promise<void> {
    await this.#group?.results.catch(() => {});
  }

  #newGroup() {
    const items: Item[] = [];
    const results = endOfTurn().then(() => {
      this.#group = undefined;
      return this.handle(items);
    });
    return { items, results };
  }
}
