import { type Direction, directionOfLetter } from '../maze/direction.js';
import { Refusal } from '../refusal.js';
import { quote } from '../words.js';

const MOST_MOVES = 1000;
/** A count may stand apart from its letter only if it can't be meant for the letter before. */
const MOVE = /((?<![^\s,])\d+ |\d+)?([^\s,])/gu;
const HOW = 'Type the letters u, d, l and r, as in `rrrrdd`, or with counts, as in `4r 2d`.';

/** `rrrrdd` or `4r 2d`, in any case, with spaces or commas. */
export function parseMoves(text: string): Direction[] | Refusal {
  const moves: Direction[] = [];
  for (const [token, digits, letter = ''] of text.matchAll(MOVE)) {
    const direction = directionOfLetter(letter);
    const times = Number(digits ?? 1);
    if (!direction || times === 0) {
      return new Refusal(`Nothing moved: ${quote(token)} is not a move. ${HOW}`);
    }
    if (moves.length + times > MOST_MOVES) {
      return new Refusal('Nothing moved: that is over 1,000 moves. Send fewer at a time.');
    }
    moves.push(...new Array<Direction>(times).fill(direction));
  }
  return moves.length > 0
    ? moves
    : new Refusal(`Nothing moved: there are no moves in that. ${HOW}`);
}
