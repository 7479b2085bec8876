import type { RandomBelow } from '../seeded-random.js';

export function pick<Item>(items: readonly Item[], below: RandomBelow): Item {
  const item = items[below(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** Empties the array in a random order. Items added meanwhile take their chance with the rest. */
export function* drain<Item>(items: Item[], below: RandomBelow): Iterable<Item> {
  for (let last = items.pop(); last !== undefined; last = items.pop()) {
    const index = below(items.length + 1);
    const item = items[index];
    if (item !== undefined) items[index] = last;
    yield item ?? last;
  }
}
