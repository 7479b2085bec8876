import { LRUCache } from 'lru-cache';
import { DEFAULT_SETTINGS, type Settings } from '../domain/settings.js';
import type { Maze } from '../engine/maze/maze.js';
import type { LookName } from '../looks/index.js';
import type { ChoiceStore } from '../storage/choice-store.js';
import type { Caller } from './caller.js';

/** How stale settings can get, and only if a second copy of the bot serves the same server. */
const SETTINGS_TRUSTED_MS = 10 * 60_000;
const SERVERS_REMEMBERED = 10_000;

/** A puzzle that is bigger would scroll in emoji, and is better seen whole. */
const LARGEST_EMOJI_PUZZLE = 13;

export interface LookWish {
  /** Given with this very request. */
  readonly chosen?: LookName;
  /** Of the board whose button opens the new one. */
  readonly inherited?: LookName;
}

/** People's looks, and servers' settings. */
export class Choices {
  readonly #settings = new LRUCache<string, Settings>({
    max: SERVERS_REMEMBERED,
    ttl: SETTINGS_TRUSTED_MS,
    ignoreFetchAbort: true,
    fetchMethod: async (guildId) => (await this.store.settingsOf(guildId)) ?? DEFAULT_SETTINGS,
  });

  constructor(private readonly store: ChoiceStore) {}

  /** Remembered, so that a press reads no row for them. */
  async settingsOf(guildId: string | undefined): Promise<Settings> {
    if (!guildId) return DEFAULT_SETTINGS;
    return this.#settings.get(guildId) ?? this.#settings.forceFetch(guildId);
  }

  async saveSettings(guildId: string, settings: Settings): Promise<void> {
    await this.store.saveSettings(guildId, settings);
    this.#settings.set(guildId, settings);
  }

  async rememberLook(caller: Caller, look: LookName): Promise<void> {
    await caller.enrol();
    await this.store.saveLook(caller.id, look);
  }

  /** The look of a new board. One that is chosen becomes the person's default. */
  async lookFor(
    caller: Caller,
    maze: Maze,
    { chosen, inherited }: LookWish = {},
  ): Promise<LookName> {
    if (chosen) await this.rememberLook(caller, chosen);
    const own = chosen ?? (await this.store.lookOf(caller.id));
    return own ?? inherited ?? caller.settings.look ?? usualLookOf(maze);
  }
}

function usualLookOf({ puzzle, width, height }: Maze): LookName {
  return puzzle && Math.max(width, height) <= LARGEST_EMOJI_PUZZLE ? 'emoji' : 'text';
}
