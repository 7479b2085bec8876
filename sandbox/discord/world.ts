import type { Rows } from './schemas.js';

export interface User {
  readonly id: string;
  readonly name: string;
}

export interface Channel {
  readonly id: string;
  /** Absent in a DM. */
  readonly guildId?: string;
  /** A DM among several people, which the app reaches only on someone's account. */
  readonly isGroup?: boolean;
  readonly isThread?: boolean;
  archived?: boolean;
  /** The server makes every reply of the app private. */
  forcesPrivate?: boolean;
  forbidsFiles?: boolean;
  /** What the bot may not do there with its own token. */
  denies?: readonly ('view' | 'send' | 'history')[];
  deleted?: boolean;
}

/** Someone in some channel, about to use the app. */
export interface Actor {
  readonly user: User;
  readonly channel: Channel;
  /** Their client's language. English unless given. */
  readonly locale?: string;
  /** What they are called in this server, if not by their own name. */
  readonly nickname?: string;
  readonly isModerator?: boolean;
  readonly managesServer?: boolean;
  /** Commands that the server lets them use, whatever permissions those ask for. */
  readonly grantedCommands?: readonly string[];
  /** The app is installed on their account and not on the server. */
  readonly userInstalled?: boolean;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly bytes: Uint8Array;
  /** As declared, which need not be the truth. */
  readonly size: number;
  readonly url: string;
}

export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  /** For the app's messages: who caused it, and with which command. */
  readonly invoker?: User;
  readonly commandName?: string;
  /** Only the invoker sees it. */
  readonly isPrivate: boolean;
  /** A deferred reply that is not filled in yet. */
  loading: boolean;
  deleted: boolean;
  content: string;
  components: Rows;
  attachments: Attachment[];
  /** What it forwards, as that was at the time. */
  snapshot?: Pick<Message, 'id' | 'channel' | 'content' | 'attachments'>;
  /** Whether any version of it notified someone. */
  pinged: boolean;
}

export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;

const DISCORD_EPOCH = 1_420_070_400_000;
let lastId = 0n;

export function snowflake(): string {
  const fromClock = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  lastId = fromClock > lastId ? fromClock : lastId + 1n;
  return String(lastId);
}
