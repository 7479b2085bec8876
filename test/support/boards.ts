import { DIRECTIONS } from '../../src/engine/maze/direction.js';
import { stepFrom } from '../../src/engine/maze/maze.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { readMaze } from '../../src/reading/index.js';
import { bundledText } from './mazes.js';

export const ARROWS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️' };

export const bundled = (name) => readMaze(bundledText(name)).maze;

export const gridOf = ({ content }) => /```\n(.*)\n```/s.exec(content)[1].split('\n');

export function lookOf({ content, attachments }) {
  if (content.includes('```')) return 'text';
  return attachments.length > 0 ? 'picture' : 'emoji';
}

/** The count of a game's steps, or a run's step number. */
export const stepsOf = ({ content }) =>
  Number(/(?<=· )\d+(?= step| move)|(?<=Step )\d+/.exec(content)[0]);

export const codeOf = ({ content }) => /(small|medium|large|huge)-\w+/.exec(content)?.[0];

const componentsOf = (message) => message.components.flatMap((row) => row.components);
const buttonsOf = (message) => componentsOf(message).filter((each) => !each.options);
export const menusOf = (message) => componentsOf(message).filter((each) => each.options);
const faceOf = (button) => button.emoji?.name ?? button.label ?? button.placeholder;

export const labelsOf = (message) =>
  buttonsOf(message)
    .filter((each) => !each.disabled)
    .map(faceOf);

/** The face of a spacer. */
export const GAP = '\u200b';

export const layoutOf = (message) => message.components.map((row) => row.components.map(faceOf));

export const linkTo = ({ channel, id }) =>
  `https://discord.com/channels/${channel.guildId}/${channel.id}/${id}`;

/** By label, or for an arrow by direction. */
export function buttonId(message, face) {
  const button = buttonsOf(message).find((each) => faceOf(each) === (ARROWS[face] ?? face));
  if (!button) throw new Error(`No ${face} among ${labelsOf(message)} on:\n${message.content}`);
  return button.custom_id;
}

/** The `[row, column]` of a glyph on a board. */
export function find(message, glyph) {
  const rows = gridOf(message);
  const row = rows.findIndex((text) => text.includes(glyph));
  return [row, rows[row]?.indexOf(glyph)];
}

export function wayOut(maze) {
  const route = shortestRoute(maze);
  return route
    .slice(1)
    .map((tile, at) => DIRECTIONS.find((way) => stepFrom(maze, route[at], way) === tile));
}

export const typed = (directions) => directions.map((way) => way[0]).join('');
