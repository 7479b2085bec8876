import { channelKey, personKey } from '../domain/audience.js';
import type { Settings } from '../domain/settings.js';

/** Milliseconds since 1970. It is passed in, so that tests can cross midnight. */
export type Clock = () => number;

/** Who is asking, where, and when. */
export interface Caller {
  readonly id: string;
  /** As this server shows it. It is their own text, so a message takes it through `plainName`. */
  readonly name: string;
  readonly channelId: string;
  /** Absent in a DM. */
  readonly guildId?: string;
  /** In their own DM with the bot. */
  readonly isAlone: boolean;
  readonly managesMessages: boolean;
  readonly managesServer: boolean;
  /** The server has installed the bot. If not, the caller has brought it along. */
  readonly isInstalledHere: boolean;
  readonly language: string;
  readonly settings: Settings;
  /** When the request arrived. */
  readonly at: number;
  /** Discord's id for the request, which rises with time. */
  readonly requestId: string;
  /** The board that they pressed, if they pressed one. */
  readonly boardId?: string;
  /** Call it before storing anything that names them. It throws if they have since been erased. */
  readonly enrol: () => Promise<void>;
}

/** A channel has a session, and so has each person, for what they play in private. */
export function sessionOf(caller: Caller, isPrivate: boolean): string {
  return isPrivate ? personKey(caller.id) : channelKey(caller.channelId);
}

/** The address of a message in the caller's channel. */
export function linkTo({ guildId = '@me', channelId }: Caller, boardId: string): string {
  return `https://discord.com/channels/${guildId}/${channelId}/${boardId}`;
}
