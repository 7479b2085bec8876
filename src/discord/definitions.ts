import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import { LOOK_NAMES } from '../looks/index.js';
import { english } from '../words/languages.js';
import { translationsOf } from './locales.js';

// Commands and options keep their names in every language. The rest comes from the catalogues.

type Option = APIApplicationCommandBasicOption;

const { Attachment, Boolean: Flag, Integer, String: Text, User } = ApplicationCommandOptionType;

/** Its description is the message `command-NAME`. */
export function slashCommand(
  name: string,
  options?: Option[],
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return { type: ApplicationCommandType.ChatInput, name, ...described(`command-${name}`), options };
}

export function textOption(
  name: string,
  description: string,
  { autocomplete = false } = {},
): Option {
  return { type: Text, name, ...described(description), autocomplete };
}

export function flagOption(name: string, description: string): Option {
  return { type: Flag, name, ...described(description) };
}

export function fileOption(name: string, description: string): Option {
  return { type: Attachment, name, ...described(description) };
}

export function memberOption(name: string, description: string): Option {
  return { type: User, name, ...described(description) };
}

/** One that takes messages, and is never archived as a thread is. */
export function channelOption(name: string, description: string): Option {
  return {
    type: ApplicationCommandOptionType.Channel,
    name,
    ...described(description),
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  };
}

export function countOption(
  name: string,
  description: string,
  { least = 0, most }: { least?: number; most?: number } = {},
): Option {
  return { type: Integer, name, ...described(description), min_value: least, max_value: most };
}

export function choiceOption<Value extends string>(
  name: string,
  description: string,
  values: readonly Value[],
  labelOf: (value: Value) => Phrase,
): Option {
  const choices = values.map((value) => {
    const label = labelOf(value);
    return { value, name: english(label), name_localizations: translationsOf(label) };
  });
  return { type: Text, name, ...described(description), choices };
}

function described(code: string) {
  return { description: english(code), description_localizations: translationsOf(phrase(code)) };
}

export const PRIVATE_OPTION = flagOption('private', 'option-private');

export const LOOK_OPTION = choiceOption('look', 'option-look', LOOK_NAMES, (look) =>
  phrase('choice-look', { look }),
);
