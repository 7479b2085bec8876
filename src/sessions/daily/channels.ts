import type { CalendarDay } from '../../domain/daily/calendar.js';
import { type DailyChannel, isSilent } from '../../domain/daily/channel.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller, Clock } from '../caller.js';
import type { Calendar } from './calendar.js';
import type { Progress, Recap, Recaps } from './recaps.js';

/** One process posts at a time, since all of them share the token's rate limit. */
const POSTER = { key: 'poster' };

const UNPOSTED = { day: 0, messageId: null };

/** What one server's post should say now, and where. */
export interface Bulletin {
  readonly guildId: string;
  readonly channelId: string;
  readonly language: string;
  /** Null if it is yet to be posted. */
  readonly messageId: string | null;
  /** An earlier try may have posted it. */
  readonly isInDoubt: boolean;
  readonly recap: Recap;
  readonly progress: Progress;
}

/** A post that is up; one that is not, or is no more; or undefined, to try again in a minute. */
export type Delivery = Pick<DailyChannel, 'messageId' | 'trouble'> | undefined;

type Deliver = (bulletin: Bulletin) => Promise<Delivery>;

/** The channels where the bot posts the daily by itself: which are due, and what each is to say. */
export class DailyChannels {
  constructor(
    private readonly storage: Storage,
    private readonly calendar: Calendar,
    private readonly recaps: Recaps,
    private readonly clock: Clock,
  ) {}

  of(guildId: string): Promise<DailyChannel | undefined> {
    return this.storage.dailyChannels.load(guildId);
  }

  /** Today's post goes there at once, unless it is there already. */
  async set(guildId: string, channelId: string, { language, at }: Caller): Promise<void> {
    const { day: today } = await this.calendar.dayAt(at);
    const old = await this.of(guildId);
    const { day, messageId } = old?.channelId === channelId && old.messageId ? old : UNPOSTED;
    const post = { triedOn: old?.triedOn ?? 0, day, messageId, trouble: null };
    await this.storage.dailyChannels.save({
      guildId,
      channelId,
      language,
      playedOn: today,
      ...post,
    });
  }

  unset(guildId: string): Promise<void> {
    return this.storage.dailyChannels.delete(guildId);
  }

  /** For a change of the server's settings. */
  refresh(guildId: string): Promise<void> {
    return this.storage.dailyChannels.noteChange(guildId);
  }

  next() {
    return this.storage.dailyChannels.next();
  }

  /** Does the work unless another process is posting. It must be over in the time given. */
  async asPoster(forMs: number, work: () => Promise<void>): Promise<boolean> {
    const now = this.clock();
    if (!(await this.storage.posts.claim(POSTER, now, now + forMs))) return false;
    await work().finally(() => this.storage.posts.settle(POSTER, false));
    return true;
  }

  claim(guildId: string): Promise<DailyChannel | undefined> {
    return this.storage.dailyChannels.claim(guildId, this.clock());
  }

  /** Posts or edits what a claimed channel is due, if anything, and records how that went. */
  async serve(channel: DailyChannel, deliver: Deliver): Promise<void> {
    const today = await this.calendar.dayAt(this.clock());
    const served = await this.#write(channel, today, deliver);
    if (served) await this.storage.dailyChannels.settle(served, this.clock(), today.closesAt);
  }

  async #write(channel: DailyChannel, today: CalendarDay, deliver: Deliver) {
    const { guildId, channelId } = channel;
    const settings = await this.storage.choices.settingsOf(guildId);
    const isNew = channel.day < today.day;
    const isWanted = isNew ? !isSilent(channel, today.day) : channel.messageId && !channel.trouble;
    if (!isWanted || settings?.hasRecap === false) return channel;

    const recap = await this.recaps.of(guildId, today);
    const progress = await this.recaps.progressOf(guildId, today);
    const tried = { ...channel, triedOn: today.day };
    // Before the request, since the process may not live to see its answer.
    if (channel.triedOn < today.day) await this.storage.dailyChannels.noteTry(guildId, today.day);
    const delivery = await deliver({
      guildId,
      channelId,
      language: settings?.language ?? channel.language,
      messageId: isNew ? null : channel.messageId,
      isInDoubt: channel.triedOn === today.day,
      recap,
      progress,
    });
    if (isNew && delivery?.messageId) await this.recaps.markSeen(guildId, recap, today.day);
    return delivery && { ...tried, ...delivery, day: today.day };
  }
}
