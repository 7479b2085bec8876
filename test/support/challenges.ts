/** Par is 4, all to the right. */
export const PUZZLE = '#########\n#S o E#C#\n#########';
export const LANE = '#####\nS   E\n#####';

/** The moves that win either of those, in an even number from 4. */
export const lineOfLength = (moves) => `${'rl'.repeat((moves - 4) / 2)}rrrr`;

/** Gives the won board. */
export async function winUpload(person, { text = PUZZLE, moves = 8, ...options } = {}) {
  const board = await person.command('maze', { file: person.upload(text), ...options });
  await person.type(board, lineOfLength(moves));
  return board;
}

/** Gives the card. */
export async function setChallenge(person, options) {
  return person.open(await winUpload(person, options), 'Challenge');
}

/** Gives the won board of the try. */
export async function winTry(person, card, moves) {
  const board = await person.open(card, 'Take it on');
  await person.type(board, lineOfLength(moves));
  return board;
}

export const tableOf = ({ content }) =>
  content
    .split(/Won: \d+\n?/)[1]
    .split('\n')
    .filter(Boolean);
