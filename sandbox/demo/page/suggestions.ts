import type { Choice, SlashCommandView } from '../protocol.js';
import { send } from './api.js';
import { type CommandLine, type Field, parseCommandLine } from './command-line.js';
import { visit } from './visit.js';

export interface Suggestion {
  readonly title: string;
  readonly detail: string;
  /** The whole line, once this is chosen. */
  readonly line: string;
  readonly asksForFile?: boolean;
}

/** What could come next at the end of the line: a command, an option, or an option's value. */
export async function suggest(line: string): Promise<Suggestion[]> {
  if (/^\/\S*$/.test(line)) return commands(line.slice(1).toLowerCase());
  const parsed = parseCommandLine(line, visit.commands.slash);
  if (!parsed) return [];
  const last = parsed.fields.at(-1);
  const isInValue = last && !/\S\s/.test(last.text);
  return isInValue ? values(line, parsed.command, last) : options(line, parsed);
}

function commands(typed: string): Suggestion[] {
  return visit.commands.slash
    .filter(({ name }) => name.startsWith(typed))
    .map(({ name, description }) => ({
      title: `/${name}`,
      detail: description,
      line: `/${name} `,
    }));
}

function options(line: string, { command, fields }: CommandLine): Suggestion[] {
  const before = line.replace(/\S*$/, '');
  const typed = line.slice(before.length).toLowerCase();
  return command.options
    .filter((each) => each.name.startsWith(typed) && !fields.some(({ option }) => option === each))
    .map(({ name, description, takesFile }) => ({
      title: name,
      detail: description,
      line: `${before}${name}:`,
      asksForFile: takesFile,
    }));
}

async function values(line: string, command: SlashCommandView, field: Field) {
  const before = line.slice(0, line.length - field.text.length);
  if (field.option.takesFile) {
    const detail = field.option.description;
    return [{ title: 'Choose a file…', detail, line: before, asksForFile: true }];
  }
  const choices = await choicesFor(command, field);
  return choices.map(({ name, value }) => ({
    title: name,
    detail: '',
    line: `${before}${value} `,
  }));
}

async function choicesFor({ name }: SlashCommandView, field: Field): Promise<readonly Choice[]> {
  const { option } = field;
  const text = field.text.trim();
  if (option.autocomplete) {
    const outcome = await send({ kind: 'autocomplete', name, focused: option.name, text });
    return outcome.kind === 'choices' ? outcome.choices : [];
  }
  const matches = (word: string) => word.toLowerCase().includes(text.toLowerCase());
  return option.choices.filter((choice) => matches(choice.name) || matches(choice.value));
}
