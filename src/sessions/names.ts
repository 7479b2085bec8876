import { LRUCache } from 'lru-cache';
import type { NameStore } from '../storage/name-store.js';
import type { Caller } from './caller.js';

const NAMES_REMEMBERED = 10_000;

/** People's display names. Only those whom a server's messages may name have one stored. */
export class Names {
  readonly #seen = new LRUCache<string, string>({ max: NAMES_REMEMBERED });

  constructor(private readonly store: NameStore) {}

  /** For when the caller gets on a table, a podium or a card: by default, in their server. */
  async keep(caller: Caller, guildId = caller.guildId): Promise<void> {
    const { id, name } = caller;
    if (!guildId) return;
    await caller.enrol();
    await this.store.keep(guildId, id, name);
    this.#seen.set(`${guildId}:${id}`, name);
  }

  /** Follows a change of name. A press costs a query only if its name is known to have changed. */
  async follow({ guildId, id, name, boardId }: Caller): Promise<void> {
    if (!guildId) return;
    const key = `${guildId}:${id}`;
    const seen = this.#seen.get(key);
    if (seen === name || (boardId && seen === undefined)) return;
    await this.store.rename(guildId, id, name);
    this.#seen.set(key, name);
  }

  /** By person, as they wrote them: a message needs `namesIn`. */
  async of(guildId: string | undefined, ids: readonly string[]): Promise<Map<string, string>> {
    return guildId ? this.store.of(guildId, ids) : new Map();
  }
}
