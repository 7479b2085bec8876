import { ButtonStyle, ComponentType } from 'discord.js';
import { type Day, dateOf } from '../../domain/day.js';
import type { ChosenMaze } from '../../domain/saved.js';
import { parseRecipe } from '../../engine/codes/code.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
import type { Say } from '../../words/say.js';
import type { Button, Row } from '../wire/view.js';
import { makeButtonId } from './button-id.js';

type Style = Button['style'];

export type ButtonMaker = ReturnType<typeof buttonsFor>;

/** Makes the buttons of one game or run. A face is a label, or a button's own fields. */
export function buttonsFor(subject: string, id = '', detail?: number) {
  return (
    action: string,
    face: string | Partial<Button>,
    style: Style = ButtonStyle.Secondary,
  ): Button => ({
    type: ComponentType.Button,
    custom_id: makeButtonId({ subject, action, id, detail: detail?.toString() }),
    style,
    ...(typeof face === 'string' ? { label: face } : face),
  });
}

/** A button must have a label, so a gap's is a zero-width space. Each on a board has its own number. */
export function gap(number: number): Button {
  return buttonsFor('gap')(String(number), { label: '\u200b', disabled: true });
}

export function row(...components: Button[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/**
 * A board's last row. `Quit` is its third button, and a board that is over has one button there,
 * so a second tap that lands on the board which the first one brought never lands on `Quit`.
 */
export function quitRow(button: ButtonMaker, say: Say, before: Button[] = []): Row {
  const [first = gap(1), second = gap(2)] = before;
  return row(first, second, button('quit', say('button-quit'), ButtonStyle.Danger));
}

/** Joins what is there. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Runs lines together, at one size. */
export function oneLine(text: string): string {
  return text.replace(/^-# /, '').replace(/\n(-# )?/g, ' ');
}

export function titleOf({ name, recipe, uploaderId }: ChosenMaze, say: Say): string {
  if (name === null && uploaderId) return quote(say('maze-posted'));
  return name === null
    ? say(parseRecipe(recipe ?? '')?.title ?? phrase('maze-unnamed'))
    : quote(name);
}

export function mention(personId: string): string {
  return `<@${personId}>`;
}

/** Small grey text. */
export function aside(text: string | false | undefined): string | undefined {
  return text ? `-# ${text}` : undefined;
}

export function datePhrase(day: Day): Phrase {
  const [year = '', month = '', date = ''] = dateOf(day).split('-');
  return phrase('date', { year, month, day: date });
}
