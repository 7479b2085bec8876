import { LRUCache } from 'lru-cache';
import type { Game } from '../engine/game/game.js';
import { fingerprintOf } from '../engine/maze/fingerprint.js';
import type { Phrase } from '../engine/phrase.js';
import type { Workers } from '../worker/workers.js';

/** A hint is a full search, so each is worked out once, however many ask and however fast. */
export class Hints {
  readonly #known = new LRUCache<string, Promise<Phrase>>({ max: 1000 });

  constructor(private readonly workers: Workers) {}

  async of({ maze, state, history }: Game, personId: string): Promise<Phrase> {
    const position = `${fingerprintOf(maze)} ${JSON.stringify(state)}`;
    // From a lost position the hint is how far to go back, which depends on the way there.
    const withHistory = `${position} ${JSON.stringify(history)}`;
    const known = this.#known.get(position) ?? this.#known.get(withHistory);
    if (known) return known;

    const hint = this.workers.mazes.run('hint', { maze, state, history }, personId);
    this.#known.set(withHistory, hint);
    try {
      if ((await hint).code === 'hint-move') this.#known.set(position, hint);
      return hint;
    } catch (fault) {
      this.#known.delete(withHistory);
      throw fault;
    }
  }
}
