/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Each value with its like, the commonest first. */
export const tally = <Value>(values: Iterable<Value>) =>
  [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length);
