import type { Action } from '../protocol.js';
import { parseCommandLine } from './command-line.js';
import { visit } from './visit.js';

/** What sending the message box means, or a sentence if it means nothing. */
export function readDraft(text: string, hasFile: boolean): Action | string {
  if (!/^\/\p{L}/u.test(text)) return { kind: 'say', content: text.trimEnd() };
  const line = parseCommandLine(text, visit.commands.slash);
  if (!line) return `There is no ${text.split(/\s/)[0]}. Type / to see the commands.`;

  const { command, stray, fields } = line;
  if (stray) {
    const known = command.options.map(({ name }) => `${name}:`).join(' ');
    return `/${command.name} takes ${known ? `these options: ${known}` : 'no options.'}`;
  }
  const options = Object.fromEntries(fields.map(({ option, text }) => [option.name, text.trim()]));
  if (hasFile) {
    const fileOption = command.options.find(({ takesFile }) => takesFile);
    if (!fileOption) return `/${command.name} takes no file.`;
    options[fileOption.name] = '';
  }
  return { kind: 'command', name: command.name, options };
}
