/** Milliseconds since 1970. It is passed in, so that tests can cross midnight. */
export type Clock = () => number;

/** Who is asking, and where. */
export interface Caller {
  readonly id: string;
  readonly channelId: string;
  /** Absent in a DM. */
  readonly guildId?: string;
  /** In their own DM with the bot. */
  readonly isAlone: boolean;
  readonly managesMessages: boolean;
  /** The board that they pressed, if they pressed one. */
  readonly boardId?: string;
}

/** A channel has a session, and so has each person, for what they play in private. */
export function sessionOf(caller: Caller, isPrivate: boolean): string {
  return isPrivate ? `person:${caller.id}` : `channel:${caller.channelId}`;
}
