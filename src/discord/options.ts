import type {
  APIApplicationCommandAutocompleteInteraction,
  APIApplicationCommandInteraction,
  APIAttachment,
  APIMessage,
} from 'discord.js';

type CommandInteraction =
  APIApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

/** What came with a command. */
export class Options {
  constructor(private readonly interaction: CommandInteraction) {}

  get isPrivate(): boolean {
    return this.flag('private') === true;
  }

  /** The text of the option that is being typed. */
  get typed(): string {
    return String(
      this.#given().find((option) => 'focused' in option && option.focused)?.value ?? '',
    );
  }

  /** The message that a message command was used on, and whether it is the bot's own. */
  get target(): { message: APIMessage; isOwn: boolean } | undefined {
    const { data, application_id: ownId } = this.interaction;
    if (!('target_id' in data && 'messages' in data.resolved)) return undefined;
    const message = data.resolved.messages[data.target_id];
    return (
      message && { message, isOwn: [message.application_id, message.author.id].includes(ownId) }
    );
  }

  text(name: string): string | undefined {
    const value = this.#value(name);
    return typeof value === 'string' ? value.trim() || undefined : undefined;
  }

  flag(name: string): boolean | undefined {
    const value = this.#value(name);
    return typeof value === 'boolean' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.#value(name));
  }

  file(name: string): APIAttachment | undefined {
    const { data } = this.interaction;
    const resolved = 'resolved' in data ? data.resolved : undefined;
    const files = resolved && 'attachments' in resolved ? resolved.attachments : undefined;
    return files?.[String(this.#value(name))];
  }

  #value(name: string): unknown {
    return this.#given().find((option) => option.name === name)?.value;
  }

  #given() {
    const { data } = this.interaction;
    return ('options' in data ? (data.options ?? []) : []).filter((option) => 'value' in option);
  }
}
