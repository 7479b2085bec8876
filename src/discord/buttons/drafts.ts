import { LRUCache } from 'lru-cache';
import type { Press } from '../request.js';

const KEPT_MS = 15 * 60_000;

/** Typed moves that were refused, kept in memory so that the form can offer them again. */
export class Drafts {
  readonly #texts = new LRUCache<string, string>({ max: 1000, ttl: KEPT_MS });

  of({ caller, id }: Press): string | undefined {
    return this.#texts.get(`${caller.id}:${id}`);
  }

  /** With no text, the draft is dropped. */
  keep({ caller, id }: Press, text?: string): void {
    this.#texts.set(`${caller.id}:${id}`, text);
  }
}
