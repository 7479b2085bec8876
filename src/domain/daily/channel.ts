import type { Day } from '../day.js';

/** A post is edited no more often than this. */
export const BETWEEN_WRITES_MS = 60_000;

const DAYS_BEFORE_SILENCE = 7;

/** Why Discord did not take a post. */
export type Trouble = 'gone' | 'forbidden' | 'refused';

export interface PostState {
  /** The last day whose post was begun. If that post is not known to be up, it may yet be. */
  readonly triedOn: Day;
  /** The last day whose post went up, or was refused. */
  readonly day: Day;
  /** That post, while it can be edited. */
  readonly messageId: string | null;
  readonly trouble: Trouble | null;
}

/** Where a server has the daily posted. */
export interface DailyChannel extends PostState {
  readonly guildId: string;
  readonly channelId: string;
  /** That of the manager who named it, for a server that has chosen none. */
  readonly language: string;
  /** When someone in the server last played, or else when the channel was named. */
  readonly playedOn: Day;
}

export function isSilent({ playedOn }: DailyChannel, today: Day): boolean {
  return today - playedOn > DAYS_BEFORE_SILENCE;
}

/** Today's post was refused, so the recap is due elsewhere. */
export function hasFailed({ day, messageId, trouble }: DailyChannel, today: Day): boolean {
  return day === today && messageId === null && trouble !== null;
}
