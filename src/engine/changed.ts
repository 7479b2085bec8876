/** A copy with some fields changed. Spreading a copy of a copy costs twice as much on Node 20. */
export function changed<T>(item: T, changes: Partial<T>): T {
  return Object.assign({}, item, changes);
}
