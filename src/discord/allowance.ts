import { LRUCache } from 'lru-cache';
import type { Clock } from '../sessions/caller.js';

const MOST_KEYS = 10_000;

/** Lets each key do something so many times within any window. */
export class Allowance {
  readonly #times = new LRUCache<string, number[]>({ max: MOST_KEYS });

  constructor(
    private readonly most: number,
    private readonly windowMs: number,
    private readonly clock: Clock,
  ) {}

  /** False, and not counted, if the key has used its allowance up. */
  take(key: string): boolean {
    const now = this.clock();
    const recent = this.#times.get(key)?.filter((time) => now - time < this.windowMs) ?? [];
    if (recent.length >= this.most) return false;
    this.#times.set(key, [...recent, now]);
    return true;
  }
}
