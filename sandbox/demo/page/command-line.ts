import type { OptionView, SlashCommandView } from '../protocol.js';

export interface Field {
  readonly option: OptionView;
  /** As typed, with any spaces round it. */
  readonly text: string;
}

export interface CommandLine {
  readonly command: SlashCommandView;
  /** Whatever stands before the first option. */
  readonly stray: string;
  readonly fields: readonly Field[];
}

/** Reads `/name option:value option:value`. A value runs to the next option, spaces and all. */
export function parseCommandLine(
  line: string,
  commands: readonly SlashCommandView[],
): CommandLine | undefined {
  const [, name = '', rest = ''] = line.match(/^\/(\S+)(.*)$/s) ?? [];
  const command = commands.find((each) => each.name === name.toLowerCase());
  if (!command) return undefined;

  const starts = [...rest.matchAll(/\s([^\s:]+):/g)].flatMap(({ 0: whole, 1: word, index }) => {
    const option = command.options.find((each) => each.name === word?.toLowerCase());
    return option ? [{ option, index, valueIndex: index + whole.length }] : [];
  });
  const fields = starts.map(({ option, valueIndex }, place) => ({
    option,
    text: rest.slice(valueIndex, starts[place + 1]?.index),
  }));
  return { command, stray: rest.slice(0, starts[0]?.index).trim(), fields };
}
