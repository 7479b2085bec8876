import { LRUCache } from 'lru-cache';
import { FOR_EVER } from '../../domain/daily/contest.js';
import type { Day } from '../../domain/day.js';
import type { MemberStore } from '../../storage/daily/member-store.js';
import type { Caller } from '../caller.js';
import type { Names } from '../names.js';
import type { Calendar } from './calendar.js';

/** How stale a board's warning can get, and only if a second copy of the bot serves the same server. */
const TRUSTED_MS = 10 * 60_000;
const MEMBERS_REMEMBERED = 10_000;

export type Exclusion = 'struck' | 'removed';

/** Someone in a server, as a manager names them at some time. */
interface Named {
  readonly guildId: string;
  readonly personId: string;
  readonly at: number;
}

/** Who counts on each server's tables. */
export class Members {
  readonly #offUntil = new LRUCache<string, Day>({ max: MEMBERS_REMEMBERED, ttl: TRUSTED_MS });

  constructor(
    private readonly store: MemberStore,
    private readonly calendar: Calendar,
    private readonly names: Names,
  ) {}

  /** Enters the caller's attempt at that day in their server's tables, unless the day is over. */
  async join(caller: Caller, day: Day): Promise<void> {
    const { guildId, id: personId, at } = caller;
    if (!guildId) return;
    await this.names.keep(caller);
    if (day === (await this.calendar.dayAt(at)).day)
      await this.store.join({ guildId, personId, day });
  }

  async exclude({ guildId, personId, at }: Named, exclusion: Exclusion): Promise<void> {
    const { day } = await this.calendar.dayAt(at);
    await this.store.exclude({ guildId, personId, day }, exclusion === 'struck' ? day : FOR_EVER);
    this.#offUntil.delete(`${guildId}:${personId}`);
  }

  /** False if they were not removed. */
  async restore({ guildId, personId, at }: Named): Promise<boolean> {
    const { day } = await this.calendar.dayAt(at);
    const wasRemoved = await this.store.restore({ guildId, personId, day });
    this.#offUntil.delete(`${guildId}:${personId}`);
    return wasRemoved;
  }

  /** What keeps the caller off their server's tables today. Every press of a daily asks. */
  async exclusionOf({ guildId, id }: Caller, today: Day): Promise<Exclusion | undefined> {
    if (!guildId) return undefined;
    const offUntil = await this.#lastDayOff(guildId, id);
    if (offUntil === FOR_EVER) return 'removed';
    return offUntil >= today ? 'struck' : undefined;
  }

  async isExcludedAnywhere(personId: string, today: Day): Promise<boolean> {
    return (await this.store.offUntil(personId)) >= today;
  }

  /** A removal holds for every table in the server, where a strike is only for the daily's. */
  async isRemoved(guildId: string | null | undefined, personId: string): Promise<boolean> {
    return !!guildId && (await this.#lastDayOff(guildId, personId)) === FOR_EVER;
  }

  async #lastDayOff(guildId: string, id: string): Promise<Day> {
    const key = `${guildId}:${id}`;
    if (!this.#offUntil.has(key)) this.#offUntil.set(key, await this.store.offUntil(id, guildId));
    return this.#offUntil.get(key) ?? 0;
  }
}
