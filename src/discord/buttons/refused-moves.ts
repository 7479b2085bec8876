import { LRUCache } from 'lru-cache';
import type { Caller } from '../../sessions/caller.js';

const KEPT_MS = 15 * 60_000;

/** Typed moves that were refused, kept in memory so that the form can offer them again. */
export class RefusedMoves {
  readonly #texts = new LRUCache<string, string>({ max: 1000, ttl: KEPT_MS });

  of(caller: Caller, gameId: string): string | undefined {
    return this.#texts.get(`${caller.id}:${gameId}`);
  }

  /** With no text, what was kept is dropped. */
  keep(caller: Caller, gameId: string, text?: string): void {
    this.#texts.set(`${caller.id}:${gameId}`, text);
  }
}
