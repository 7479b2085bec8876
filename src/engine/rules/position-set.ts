const FIRST_ROOM = 256;

/** Numbers positions from 0 as they are met. It is a hash table in flat arrays, to hold a million. */
export class PositionSet {
  size = 0;
  /** The places of every position, one after another. */
  list: Uint16Array;
  /** Each holds a position's number plus one, or 0. At most half are used. */
  #buckets = new Int32Array(2 * FIRST_ROOM);

  /** @param length How many places a position has. */
  constructor(private readonly length: number) {
    this.list = new Uint16Array(FIRST_ROOM * length);
  }

  /** Adds the position if it is new. */
  numberOf(places: Uint16Array): number {
    const { length } = this;
    const bucket = this.#bucketOf(places, 0);
    const held = this.#buckets[bucket] ?? 0;
    if (held !== 0) return held - 1;
    for (let slot = 0; slot < length; slot++)
      this.list[this.size * length + slot] = places[slot] ?? 0;
    this.#buckets[bucket] = ++this.size;
    if (this.size * length === this.list.length) this.#grow();
    return this.size - 1;
  }

  /** The bucket that holds these places, or else the empty one where they belong. */
  #bucketOf(places: Uint16Array, offset: number): number {
    const { length, list } = this;
    const buckets = this.#buckets;
    let hash = 0;
    for (let slot = 0; slot < length; slot++) {
      hash = Math.imul(hash ^ (places[offset + slot] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const bucket = hash & (buckets.length - 1);
      const held = buckets[bucket] ?? 0;
      if (held === 0) return bucket;
      let same = 0;
      while (same < length && list[(held - 1) * length + same] === places[offset + same]) same++;
      if (same === length) return bucket;
    }
  }

  #grow(): void {
    const longer = new Uint16Array(2 * this.list.length);
    longer.set(this.list);
    this.list = longer;
    this.#buckets = new Int32Array(2 * this.#buckets.length);
    for (let number = 0; number < this.size; number++) {
      this.#buckets[this.#bucketOf(longer, number * this.length)] = number + 1;
    }
  }
}
