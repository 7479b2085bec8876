import { parseMoves } from '../engine/game/typed-moves.js';
import { Problem } from '../engine/phrase.js';
import type { Move } from '../engine/rules/rules.js';
import { list } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Answer, Line } from './answer.js';

/** Far past any solver's walk. It only stops a program that prints for ever. */
const MOST_MOVES = 2_000_000;

/** A number by itself at either end, and no other. */
const WITH_A_NUMBER = /^\s*(\d+)[\s,](\D+)$|^(\D+)[\s,](\d+)\s*$/;

/** Letters as `Type` takes them, but a lone number that equals their length is that length. */
export function readLetters(text: string, allowed: readonly Move[]): Answer | undefined {
  const [, before, lettersAfter, lettersBefore, after] = WITH_A_NUMBER.exec(text) ?? [];
  const measured = parse(lettersAfter ?? lettersBefore ?? '', allowed);
  if (Array.isArray(measured) && measured.length === Number(before ?? after)) {
    return { form: 'letters', readAs: 'letters, with their length', moves: measured };
  }
  const moves = parse(text, allowed);
  return moves instanceof Problem ? undefined : { form: 'letters', moves };
}

/** Why a text that is in no other form is not letters either. */
export function refuseLetters(lines: readonly Line[], allowed: readonly Move[]): Refusal {
  const letters = allowed.map((move) => move.charAt(0));
  const how = `Write the letters ${list(letters, 'and')}, as in \`rrrrdd\`, \`4r 2d\` or \`r4 d2\`.`;
  if (lines.length === 0) return new Refusal(`There are no moves in it. ${how}`);
  const tooMany = refuseTooMany(lines.map(({ text }) => text).join('\n'), allowed);
  if (tooMany) return tooMany;
  for (const { text, number } of lines) {
    const problem = parse(text, allowed);
    if (problem instanceof Problem && problem.code === 'typed-not-a-move') {
      return new Refusal(`${problem.args?.token} in line ${number} is not a move. ${how}`);
    }
  }
  return new Refusal('Some counts stand before their letters and some after. Keep to one way.');
}

export function refuseTooMany(text: string, allowed: readonly Move[]): Refusal | undefined {
  const moves = parse(text, allowed);
  if (!(moves instanceof Problem) || moves.code !== 'typed-too-many') return undefined;
  return new Refusal(`It has over ${MOST_MOVES.toLocaleString('en')} moves.`);
}

function parse(text: string, moves: readonly Move[]): Move[] | Problem {
  return parseMoves(text, { moves, most: MOST_MOVES });
}
