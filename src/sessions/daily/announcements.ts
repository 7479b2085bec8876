import { hasFailed } from '../../domain/daily/channel.js';
import type { Day } from '../../domain/day.js';
import type { Post } from '../../storage/post-store.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Calendar } from './calendar.js';
import { isEmpty, type Recap, type Recaps } from './recaps.js';

/** After this, the process that was posting is taken to have died. A token lasts no longer. */
const CLAIM_MS = 15 * 60_000;

/** Puts up a message, and tells whether the whole channel can now see it. */
type Publish<Args extends unknown[] = []> = (...args: Args) => Promise<boolean>;

/** The daily's messages that follow a person's command. Each goes up once, and one that fails is left for the next try. */
export class Announcements {
  constructor(
    private readonly storage: Storage,
    private readonly calendar: Calendar,
    private readonly recaps: Recaps,
  ) {}

  /** Yesterday's, if the caller's server is owed it and has no channel that gets it. */
  async recap(caller: Caller, publish: Publish<[Recap]>): Promise<void> {
    const { guildId, isInstalledHere, settings, at } = caller;
    if (!guildId || !isInstalledHere || !settings.hasRecap) return;
    const today = await this.calendar.dayAt(at);
    const channel = await this.storage.dailyChannels.load(guildId);
    if (channel && !hasFailed(channel, today.day)) return;
    const post = { key: `recap:${guildId}:${today.day - 1}` };
    // Most who ask are not the first, and a read is cheaper than a claim.
    if (await this.storage.posts.isPosted(post)) return;
    await this.#once(post, at, async () => {
      const recap = await this.recaps.of(guildId, today);
      const isSeen = isEmpty(recap) || (await publish(recap));
      if (isSeen) await this.recaps.markSeen(guildId, recap, today.day);
      return isSeen;
    });
  }

  /** False if the caller's card of that day is in this channel already. */
  card({ id, channelId, at }: Caller, day: Day, publish: Publish): Promise<boolean> {
    return this.#once({ key: `card:${id}:${day}:${channelId}`, personId: id }, at, publish);
  }

  async #once(post: Post, now: number, publish: Publish): Promise<boolean> {
    if (!(await this.storage.posts.claim(post, now, now + CLAIM_MS))) return false;
    let isPosted = false;
    try {
      isPosted = await publish();
    } finally {
      await this.storage.posts.settle(post, isPosted);
    }
    return true;
  }
}
