import { ButtonStyle, ComponentType } from 'discord.js';
import type { NamedMaze } from '../../maze/named-maze.js';
import { quote } from '../../words.js';
import type { Button, Row } from '../wire/view.js';
import { makeButtonId } from './button-id.js';

type Style = Button['style'];

/** Makes the buttons of one game or run. A face is a label, or an emoji's fields. */
export function buttonsFor(subject: string, id = '') {
  return (
    action: string,
    face: string | Partial<Button>,
    style: Style = ButtonStyle.Secondary,
  ): Button => ({
    type: ComponentType.Button,
    custom_id: makeButtonId({ subject, action, id }),
    style,
    ...(typeof face === 'string' ? { label: face } : face),
  });
}

export function row(...components: Button[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** Joins what is there. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** For text of our own making only. Without the first newline, a row would name a language. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

export function titleOf({ name, size }: NamedMaze): string {
  return name === null ? `A ${size} maze` : quote(name);
}

export function mention(personId: string): string {
  return `<@${personId}>`;
}

/** Small grey text. */
export function aside(text: string | undefined): string | undefined {
  return text && `-# ${text}`;
}
