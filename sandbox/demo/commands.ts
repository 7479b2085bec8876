import type { Options } from '../discord/loopback.js';
import type { Command } from '../discord/schemas.js';
import type { Attachment } from '../discord/world.js';
import { HttpError } from './http-error.js';
import type { Choice, CommandsView, OptionView, TypedOptions } from './protocol.js';

type SlashCommand = Extract<Command, { type: 1 }>;
type Option = NonNullable<SlashCommand['options']>[number];

const COMMAND = { slash: 1, onMessage: 3 } as const;
const OPTION = { integer: 4, boolean: 5, attachment: 11 } as const;
const MOST_OPTION_LENGTH = 6000;

const BOOLEANS: Choice[] = [
  { name: 'True', value: 'true' },
  { name: 'False', value: 'false' },
];

export function commandsView(commands: readonly Command[]): CommandsView {
  return {
    slash: commands.filter(isSlash).map(({ name, description, options = [] }) => ({
      name,
      description,
      options: options.map(optionView),
    })),
    onMessages: commands.filter(({ type }) => type === COMMAND.onMessage).map(({ name }) => name),
  };
}

export function slashCommand(commands: readonly Command[], name: string): SlashCommand {
  return (
    commands.filter(isSlash).find((each) => each.name === name) ?? refuse(`There is no /${name}.`)
  );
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
  if (option.choices) return choose(name, option.choices, text);
  if (type === OPTION.integer) {
    return /^-?\d{1,15}$/.test(text) ? Number(text) : refuse(`"${name}" takes a whole number.`);
  }
  return text.length <= most ? text : refuse(`"${name}" takes at most ${most} characters.`);
}

function choose(option: string, choices: readonly Choice[], text: string): string {
  const matches = (word: string) => word.toLowerCase() === text.toLowerCase();
  const chosen = choices.find(({ name, value }) => matches(value) || matches(name));
  const allowed = choices.map(({ value }) => value).join(', ');
  return chosen?.value ?? refuse(`"${option}" takes one of: ${allowed}.`);
}

function optionView({ name, description, type, autocomplete, choices }: Option): OptionView {
  return {
    name,
    description,
    takesFile: type === OPTION.attachment,
    autocomplete: autocomplete ?? false,
    choices: type === OPTION.boolean ? BOOLEANS : (choices ?? []),
  };
}

function isSlash(command: Command): command is SlashCommand {
  return command.type === COMMAND.slash;
}

function refuse(reason: string): never {
  throw new HttpError(400, reason);
}
