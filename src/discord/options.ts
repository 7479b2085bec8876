import type {
  APIApplicationCommandAutocompleteInteraction,
  APIApplicationCommandInteraction,
  APIAttachment,
  APIMessage,
} from 'discord.js';
import type { GivenCommand } from '../domain/guess-offer.js';
import { LOOK_NAMES, type LookName } from '../looks/index.js';
import { isEphemeral } from './wire/outbox.js';

type CommandInteraction =
  APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

/** discord.js's types do not have the bot's own permissions yet. */
interface ResolvedChannel {
  readonly id: string;
  readonly app_permissions?: string;
}

/** What came with a command. One that is carried out later has only its plain values. */
export class Options {
  static of(interaction: CommandInteraction): Options {
    const values = Object.fromEntries(givenIn(interaction).map(({ name, value }) => [name, value]));
    // A message command has no options, and is private where its message is.
    const target = targetOf(interaction);
    if (target && isEphemeral(target)) values.private = true;
    return new Options({ name: interaction.data.name, values }, interaction);
  }

  constructor(
    readonly command: GivenCommand,
    private readonly interaction?: CommandInteraction,
  ) {}

  get isPrivate(): boolean {
    return this.flag('private') === true;
  }

  get look(): LookName | undefined {
    return this.choice('look', LOOK_NAMES);
  }

  /** The text of the option that is being typed. */
  get typed(): string {
    const given = this.interaction ? givenIn(this.interaction) : [];
    return String(given.find((option) => 'focused' in option && option.focused)?.value ?? '');
  }

  /** The message that a message command was used on, and whether it is the bot's own. */
  get target(): { message: APIMessage; isOwn: boolean } | undefined {
    if (!this.interaction) return undefined;
    const [message, ownId] = [targetOf(this.interaction), this.interaction.application_id];
    return (
      message && { message, isOwn: [message.application_id, message.author.id].includes(ownId) }
    );
  }

  text(name: string): string | undefined {
    const value = this.command.values[name];
    return typeof value === 'string' ? value.trim() || undefined : undefined;
  }

  flag(name: string): boolean | undefined {
    const value = this.command.values[name];
    return typeof value === 'boolean' ? value : undefined;
  }

  count(name: string): number | undefined {
    const value = this.command.values[name];
    return typeof value === 'number' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.command.values[name]);
  }

  channel(name: string): { id: string; botPermissions?: bigint } | undefined {
    const data = this.interaction?.data;
    const resolved = data && 'resolved' in data ? data.resolved : undefined;
    const channels = resolved && 'channels' in resolved ? resolved.channels : undefined;
    const channel: ResolvedChannel | undefined = channels?.[String(this.command.values[name])];
    const granted = channel?.app_permissions;
    return channel && { id: channel.id, botPermissions: granted ? BigInt(granted) : undefined };
  }

  file(name: string): APIAttachment | undefined {
    const data = this.interaction?.data;
    const resolved = data && 'resolved' in data ? data.resolved : undefined;
    const files = resolved && 'attachments' in resolved ? resolved.attachments : undefined;
    return files?.[String(this.command.values[name])];
  }
}

function givenIn({ data }: CommandInteraction) {
  return ('options' in data ? (data.options ?? []) : []).filter((option) => 'value' in option);
}

function targetOf({ data }: CommandInteraction): APIMessage | undefined {
  if (!('target_id' in data && 'messages' in data.resolved)) return undefined;
  return data.resolved.messages[data.target_id];
}
