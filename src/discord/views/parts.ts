import { ButtonStyle, ComponentType } from 'discord.js';
import type { NamedMaze } from '../../engine/codes/named-maze.js';
import type { Maze } from '../../engine/maze/maze.js';
import { parOf, ratStepsOf } from '../../engine/par.js';
import { quote } from '../../engine/quote.js';
import type { Scene } from '../../engine/scene.js';
import { count } from '../../host-words.js';
import { describeWindow } from '../../looks/bearing.js';
import { english } from '../../words/languages.js';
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

export function titleOf({ name, recipe }: NamedMaze): string {
  return name === null ? `A ${recipe} maze` : quote(name);
}

export function mention(personId: string): string {
  return `<@${personId}>`;
}

/** Small grey text. */
export function aside(text: string | undefined): string | undefined {
  return text && `-# ${text}`;
}

export function describePar(maze: Maze): string {
  const rat = ratStepsOf(maze);
  const ratResult = rat === null ? 'the rat never gets out' : `the rat takes ${rat}`;
  return `The shortest route is ${count(parOf(maze) ?? 0, 'step')}, and ${ratResult}.`;
}

export function windowLine(scene: Scene): string | undefined {
  const where = describeWindow(scene, scene.window);
  return aside(where && english(where));
}
