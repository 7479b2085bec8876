import {
  type APIInteraction,
  type APIMessage,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Refusal } from '../refusal.js';
import type { Caller } from '../sessions/caller.js';
import type { Options } from './options.js';
import type { Services } from './services.js';
import type { Reply } from './wire/reply.js';

/** One interaction, as a handler meets it. */
export interface Request extends Services {
  readonly caller: Caller;
  readonly reply: Reply;
}

export interface CommandRequest extends Request {
  readonly options: Options;
  readonly commands: readonly Command[];
}

export interface Press extends Request {
  /** The game or run that the button names. */
  readonly id: string;
  readonly board: APIMessage;
  /** A board that this press opens is private if the pressed one is. */
  readonly isPrivate: boolean;
  /** What was typed, if this is a modal coming back. */
  readonly text: string;
}

/** A handler either answers, or returns a refusal for the router to tell. */
export type Handled = Promise<Refusal | undefined>;

export type PressHandlers = Readonly<Record<string, (press: Press) => Handled>>;

export interface Command {
  readonly definition: RESTPostAPIApplicationCommandsJSONBody;
  /** For `/help`, where the definition has no room for a description. */
  readonly explanation?: string;
  /** Whatever its options, only the caller sees its answer. */
  readonly isPrivate?: boolean;
  run(request: CommandRequest): Handled;
  /** Values to offer for the option being typed. */
  suggest?(typed: string, services: Services): string[];
}

export function callerOf(interaction: APIInteraction): Caller {
  const { member, user, channel, guild_id: guildId, message } = interaction;
  return {
    id: (member?.user ?? user)?.id ?? '',
    channelId: channel?.id ?? '',
    guildId,
    isAlone: interaction.context === InteractionContextType.BotDM,
    managesMessages: (BigInt(member?.permissions ?? 0) & MODERATING) !== 0n,
    boardId: message?.id,
  };
}

const MODERATING = PermissionFlagsBits.ManageMessages | PermissionFlagsBits.Administrator;
