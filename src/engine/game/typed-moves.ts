import { DIRECTIONS } from '../maze/direction.js';
import { Problem } from '../phrase.js';
import { quote } from '../quote.js';
import type { Move } from '../rules/rules.js';
import { foldTyped } from '../typed-text.js';

const MOST_MOVES = 1000;

/** A count may stand apart from its letter only if it can't be meant for the letter before. */
const COUNT_FIRST = /(?<count>(?<![^\s,])\d+ |\d+)?(?<letter>[^\s,])/gu;
const LETTER_FIRST = /(?<letter>[^\s,])(?<count> ?\d+)?/gu;

export interface Typing {
  /** The moves that the rules have. Each is typed as its first letter. */
  readonly moves?: readonly Move[];
  readonly most?: number;
}

/** `rrrrdd`, `4r 2d` or `r4 d2`, in any case. Text that reads both ways has its counts first. */
export function parseMoves(given: string, typing: Typing = {}): Move[] | Problem {
  const text = foldTyped(given);
  const countsFirst = read(text, COUNT_FIRST, typing);
  const lettersFirst = countsFirst instanceof Problem && read(text, LETTER_FIRST, typing);
  const isLettersFirst = Array.isArray(lettersFirst) || /^\s*\p{L}\d+(\s|,|$)/u.test(text);
  return lettersFirst && isLettersFirst ? lettersFirst : countsFirst;
}

function read(text: string, form: RegExp, { moves = DIRECTIONS, most = MOST_MOVES }: Typing) {
  const typed: Move[] = [];
  for (const { 0: token, groups: { count = 1, letter = '' } = {} } of text.matchAll(form)) {
    const move = moves.find(([first]) => first === letter);
    const times = Number(count);
    if (!move || times === 0) return new Problem('typed-not-a-move', { token: quote(token) });
    if (typed.length + times > most) return new Problem('typed-too-many');
    for (let made = 0; made < times; made++) typed.push(move);
  }
  return typed.length > 0 ? typed : new Problem('typed-nothing');
}
