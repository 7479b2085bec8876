import { type Day, dayOf } from '../../domain/day.js';
import type { Post, PostStore } from '../../storage/post-store.js';
import type { Caller } from '../caller.js';
import type { Leaderboards, Recap } from './leaderboard.js';

/** After this, the process that was posting is taken to have died. A token lasts no longer. */
const CLAIM_MS = 15 * 60_000;

/** Puts up a message, and tells whether the whole channel can now see it. */
type Publish<Args extends unknown[] = []> = (...args: Args) => Promise<boolean>;

/** The daily's public messages. Each goes up once, and one that fails is left for the next try. */
export class Announcements {
  constructor(
    private readonly posts: PostStore,
    private readonly leaderboards: Leaderboards,
  ) {}

  /** Yesterday's, if the caller's server is owed it. */
  async recap(caller: Caller, publish: Publish<[Recap]>): Promise<void> {
    const { guildId, isInstalledHere, settings, at } = caller;
    if (!guildId || !isInstalledHere || !settings.hasRecap) return;
    const day = dayOf(at) - 1;
    const post = { key: `recap:${guildId}:${day}` };
    // Most who ask are not the first, and a read is cheaper than a claim.
    if (await this.posts.isPosted(post)) return;
    await this.#once(post, at, async () => {
      const recap = await this.leaderboards.recapOf(guildId, day);
      return !recap || publish(recap);
    });
  }

  /** False if the caller's card of that day is in this channel already. */
  card({ id, channelId, at }: Caller, day: Day, publish: Publish): Promise<boolean> {
    return this.#once({ key: `card:${id}:${day}:${channelId}`, personId: id }, at, publish);
  }

  async #once(post: Post, now: number, publish: Publish): Promise<boolean> {
    if (!(await this.posts.claim(post, now, now + CLAIM_MS))) return false;
    let isPosted = false;
    try {
      isPosted = await publish();
    } finally {
      await this.posts.settle(post, isPosted);
    }
    return true;
  }
}
