import { setTimeout as sleep } from 'node:timers/promises';
import type { Day } from '../../domain/day.js';
import type { Clock } from '../../sessions/caller.js';
import type { Calendar } from '../../sessions/daily/calendar.js';
import type { DailyChannels } from '../../sessions/daily/channels.js';
import type { Dailies } from '../../sessions/daily/dailies.js';
import { type Courier, deliver } from './deliver.js';

/** How often it reads the clock, which costs nothing. */
const TICK_MS = 200;
/** How often it asks the database what is due, since any process may have changed that. */
const LOOK_MS = 5000;
const AFTER_FAULT_MS = 30_000;
/** A process takes on posts for so long, and has as long again to finish them. */
const SHIFT_MS = 20_000;
/** Enough to keep the pace while Discord takes half a second over each. */
const MOST_IN_HAND = 24;

interface Needs extends Courier {
  readonly calendar: Calendar;
  readonly dailies: Dailies;
  readonly dailyChannels: DailyChannels;
  readonly clock: Clock;
}

/** Does what nobody asks for: crowns each day that closes, and writes the posts that are due. */
export class Poster {
  readonly #stopping = new AbortController();
  #running?: Promise<void>;
  #crowning?: Promise<void>;
  #crownedFor?: Day;
  #lookAt = 0;

  constructor(private readonly needs: Needs) {}

  start(): void {
    this.#running = this.#run(this.#stopping.signal);
  }

  /** Something has just become due. */
  wake(): void {
    this.#lookAt = 0;
  }

  /** Finishes the posts in hand. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    await this.#crowning;
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { clock } = this.needs;
    while (!signal.aborted) {
      if (clock() >= this.#lookAt) {
        await this.#look(signal).catch((err: unknown) => {
          this.#warn(err);
          this.#lookAt = clock() + AFTER_FAULT_MS;
        });
      }
      await sleep(TICK_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #look(signal: AbortSignal): Promise<void> {
    const { calendar, dailyChannels, clock } = this.needs;
    const now = clock();
    this.#lookAt = Number.POSITIVE_INFINITY;
    const { day, closesAt } = await calendar.dayAt(now);
    this.#crown(day, signal);
    const next = await dailyChannels.next();
    const isDue = next && next.dueAt <= now;
    if (isDue) await dailyChannels.asPoster(2 * SHIFT_MS, () => this.#work(signal));
    const wait = isDue ? 0 : LOOK_MS;
    // It may have been woken meanwhile.
    this.#lookAt = Math.min(this.#lookAt, closesAt, next ? now + wait : closesAt);
  }

  /** Beside the posts, each of which sees to its own server's crowns first. */
  #crown(today: Day, signal: AbortSignal): void {
    if (this.#crownedFor === today) return;
    this.#crownedFor = today;
    this.#crowning = this.needs.dailies.crown(today, { signal }).catch((err: unknown) => {
      this.#warn(err);
      this.#crownedFor = undefined;
    });
  }

  async #work(signal: AbortSignal): Promise<void> {
    const { dailyChannels, clock } = this.needs;
    const inHand = new Set<Promise<unknown>>();
    const endsAt = performance.now() + SHIFT_MS;
    try {
      while (!signal.aborted && performance.now() < endsAt) {
        const next = await dailyChannels.next();
        if (!next || next.dueAt > clock()) break;
        const channel = await dailyChannels.claim(next.guildId);
        if (!channel) continue;
        const serving: Promise<unknown> = dailyChannels
          .serve(channel, (bulletin) => deliver(this.needs, bulletin))
          .catch((err: unknown) => this.#warn(err))
          .finally(() => inHand.delete(serving));
        if (inHand.add(serving).size >= MOST_IN_HAND) await Promise.race(inHand);
      }
    } finally {
      await Promise.all(inHand);
    }
  }

  #warn(err: unknown): void {
    this.needs.log.warn({ err }, "The daily's posts and crowns are held up; will try again");
  }
}
