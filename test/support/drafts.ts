import { gridOf } from './boards.js';

export const ROOM = ['#######', '#S....#', '#.....#', '#.....#', '#.....#', '#....E#', '#######'];

/** Its search is too long for a press to wait for. Par is 17. */
export const INTRICATE = [
  '###########',
  '#S.......o#',
  '#.$.....$.#',
  '#.........#',
  '#o.......E#',
  '###########',
];

export const verdictOf = ({ content }) => content.split('\n')[0].replaceAll('*', '');
export const newsOf = ({ content }) => content.split('\n').at(-1);

/** In the text look. */
export const tilesOf = (board) => gridOf(board).map((row) => row.replaceAll(' ', '.'));

export async function openForm(person, board) {
  const form = await person.press(board, 'Text');
  return { form, text: form.answer.data.components[1].component.value };
}

/** The draft's rows, as its form has them. */
export const draftOn = async (person, board) => (await openForm(person, board)).text.split('\n');

export async function write(person, board, rows) {
  const { form } = await openForm(person, board);
  await person.discord.submit(form, [[rows].flat().join('\n')]).answered;
  return board;
}

export const makeFrom = async (person, rows, options) =>
  write(person, await person.command('make', options), rows);
