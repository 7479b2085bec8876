import { hasFailed } from '../../domain/daily/channel.js';
import type { Day } from '../../domain/day.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import { type Publish, postOnce } from '../post-once.js';
import type { Calendar } from './calendar.js';
import { isEmpty, type Recap, type Recaps } from './recaps.js';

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
    await postOnce(this.storage.posts, post, at, async () => {
      const recap = await this.recaps.of(guildId, today);
      const isSeen = isEmpty(recap) || (await publish(recap));
      if (isSeen) await this.recaps.markSeen(guildId, recap, today.day);
      return isSeen;
    });
  }

  /** False if the caller's card of that day is in this channel already. */
  card({ id, channelId, at }: Caller, day: Day, publish: Publish): Promise<boolean> {
    return postOnce(
      this.storage.posts,
      { key: `card:${id}:${day}:${channelId}`, personId: id },
      at,
      publish,
    );
  }
}
