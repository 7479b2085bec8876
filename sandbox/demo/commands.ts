import type { Options } from '../discord/loopback.js';
import { mayUse } from '../discord/permissions.js';
import type { Command } from '../discord/schemas.js';
import type { Actor, Attachment, Channel } from '../discord/world.js';
import { CAST, GUILD_ID } from './cast.js';
import { HttpError } from './http-error.js';
import type { Choice, CommandsView, OptionView, TypedOptions } from './protocol.js';

type SlashCommand = Extract<Command, { type: 1 }>;
type Option = NonNullable<SlashCommand['options']>[number];
type Translations = Readonly<Record<string, string | undefined>>;

const COMMAND = { slash: 1, onMessage: 3 } as const;
const OPTION = { integer: 4, boolean: 5, user: 6, channel: 7, attachment: 11 } as const;
const MOST_OPTION_LENGTH = 6000;

const BOOLEANS: Choice[] = [
  { name: 'True', value: 'true' },
  { name: 'False', value: 'false' },
];

const MEMBERS: Choice[] = CAST.members.map(({ name }) => ({ name, value: `@${name}` }));

const CHANNELS: Choice[] = CAST.channels.map(({ name }) => ({ name, value: `#${name}` }));

/** The choices that Discord itself supplies for a type of option. */
const CHOICES_OF_TYPE: Partial<Record<Option['type'], Choice[]>> = {
  [OPTION.boolean]: BOOLEANS,
  [OPTION.user]: MEMBERS,
  [OPTION.channel]: CHANNELS,
};

/** The commands that Discord offers someone, in their language. */
export function commandsView(commands: readonly Command[], viewer: Actor): CommandsView {
  const offered = commands.filter((command) => mayUse(viewer, command));
  const { locale = '' } = viewer;
  return {
    slash: offered.filter(isSlash).map((command) => ({
      name: command.name,
      description: descriptionIn(locale, command),
      options: (command.options ?? []).map((option) => optionView(option, locale)),
    })),
    onMessages: offered.filter(({ type }) => type === COMMAND.onMessage).map(({ name }) => name),
  };
}

export function isOnMessages(commands: readonly Command[], name: string): boolean {
  return commands.some((each) => each.type === COMMAND.onMessage && each.name === name);
}

export function slashCommand(
  commands: readonly Command[],
  actor: Actor,
  name: string,
): SlashCommand {
  const command = commands.filter(isSlash).find((each) => each.name === name);
  if (!command) return refuse(`There is no /${name}.`);
  return mayUse(actor, command) ? command : refuse(`You lack the permission to use /${name}.`);
}

export function optionOf(command: SlashCommand, name: string): Option {
  const option = command.options?.find((each) => each.name === name);
  return option ?? refuse(`/${command.name} has no option "${name}".`);
}

/** Makes the checks that Discord makes before a bot hears of a command. */
export function readOptions(command: SlashCommand, typed: TypedOptions, file?: Attachment) {
  const options: Options = {};
  for (const [name, text] of Object.entries(typed)) {
    options[name] = readValue(optionOf(command, name), text, file);
  }
  const missing = command.options?.find(({ name, required }) => required && !(name in options));
  return missing ? refuse(`/${command.name} needs the option "${missing.name}".`) : options;
}

function readValue(option: Option, text: string, file?: Attachment): Options[string] {
  const { name, type, max_length: most = MOST_OPTION_LENGTH } = option;
  if (type === OPTION.attachment) return file ?? refuse(`Attach a file for "${name}".`);
  if (!text) return refuse(`Give "${name}" a value.`);
  if (type === OPTION.boolean) return choose(name, BOOLEANS, text) === 'true';
  if (type === OPTION.user) return readMemberId(name, text);
  if (type === OPTION.channel) return readChannel(name, text);
  if (option.choices) return choose(name, option.choices, text);
  if (type === OPTION.integer) return readInteger(option, text);
  return text.length <= most ? text : refuse(`"${name}" takes at most ${most} characters.`);
}

function readMemberId(option: string, text: string): string {
  const member = CAST.members.find(({ name }) => [name, `@${name}`].includes(text));
  const allowed = MEMBERS.map(({ value }) => value).join(', ');
  return member?.id ?? refuse(`"${option}" takes one of: ${allowed}.`);
}

function readChannel(option: string, text: string): Channel {
  const channel = CAST.channels.find(({ name }) => [name, `#${name}`].includes(text));
  const allowed = CHANNELS.map(({ value }) => value).join(', ');
  return channel
    ? { id: channel.id, guildId: GUILD_ID }
    : refuse(`"${option}" takes one of: ${allowed}.`);
}

function readInteger(
  option: { name: string; min_value?: number; max_value?: number },
  text: string,
) {
  const { name, min_value: least = -Infinity, max_value: most = Infinity } = option;
  if (!/^-?\d{1,15}$/.test(text)) return refuse(`"${name}" takes a whole number.`);
  if (Number(text) < least) return refuse(`"${name}" is at least ${least}.`);
  return Number(text) > most ? refuse(`"${name}" is at most ${most}.`) : Number(text);
}

function choose<Value>(
  option: string,
  choices: readonly { name: string; value: Value }[],
  text: string,
): Value {
  const matches = (word: string) => word.toLowerCase() === text.toLowerCase();
  const chosen = choices.find(({ name, value }) => matches(String(value)) || matches(name));
  const allowed = choices.map(({ value }) => value).join(', ');
  return chosen?.value ?? refuse(`"${option}" takes one of: ${allowed}.`);
}

function optionView(option: Option, locale: string): OptionView {
  const { name, type, autocomplete, choices = [] } = option;
  return {
    name,
    description: descriptionIn(locale, option),
    takesFile: type === OPTION.attachment,
    autocomplete: autocomplete ?? false,
    choices: CHOICES_OF_TYPE[type] ?? choices.map((choice) => choiceIn(locale, choice)),
  };
}

function descriptionIn(
  locale: string,
  of: { description: string; description_localizations?: Translations },
) {
  return of.description_localizations?.[locale] ?? of.description;
}

function choiceIn(
  locale: string,
  of: { name: string; value: unknown; name_localizations?: Translations },
): Choice {
  return { name: of.name_localizations?.[locale] ?? of.name, value: String(of.value) };
}

function isSlash(command: Command): command is SlashCommand {
  return command.type === COMMAND.slash;
}

function refuse(reason: string): never {
  throw new HttpError(400, reason);
}
