import type { Move } from '../engine/rules/rules.js';
import { Refusal } from '../refusal.js';
import { type Find, itemsOf, routeAmong, whereAmong } from './among-lines.js';
import type { Answer, Form, Line } from './answer.js';
import { readLetters } from './letters.js';

// Moves as words, as points of the compass or in a program's list, alone or among other lines.

interface Spelling {
  readonly form: Form;
  readonly name: string;
  /** For up, down, left, right and wait. */
  readonly names: readonly string[];
}

const LETTERS = 'udlrw';
const SPELLINGS: readonly Spelling[] = [
  { form: 'letters', name: 'letters', names: [...LETTERS] },
  { form: 'words', name: 'words', names: ['up', 'down', 'left', 'right', 'wait'] },
  { form: 'words', name: 'arrows', names: [...'↑↓←→'] },
  { form: 'compass', name: 'the compass', names: ['north', 'south', 'west', 'east'] },
  { form: 'compass', name: 'the compass', names: [...'nswe'] },
];

/** What parts the items of a list, the name of an enum before each, and the `x` of `left x2`. */
const PUNCTUATION = /\b\p{L}+(?:\.|::)(?=\p{Lu})|[[\](){}'"`,;.|>-]|(?<=\w ?)→|(?<= )[x×](?=\d)/gu;
/** As in `START -> down -> EXIT`. */
const ENDS = /^\W*start\b|\b(?:exit|end|goal|done)\W*$/gi;
/** `Path:`, `moves =`, `The route is` or `3.` */
const LABEL = /^(?:.*(?:[:=]|\bis\b|\bare\b)|\s*\d+[.)])/i;
/** As in `dll (3 moves)` or `dll, length: 3`. */
const REMARK = /(?<=.)\((?:\d+[\p{L} ]*|\p{L}+:? \d+)\) ?$|[,;|] ?['"]?\p{L}+['"]? ?[:=] ?\d+\W?$/u;
const BARE = /^[udlrw\d\s,]*$/i;
const WAY_IN_WORDS = /\b(?:up|down|left|right|north|south|west|east)\b/gi;
/** A turn is from the rat's own heading, and the rest tell of ways that it did not go. */
const NO_STEP = /\b(?:turn|fac(?:e|ing)|no\b|can(?:not|'t)|blocked|wall|try|check|hand|exit)/i;
const HOW_FAR = /\b\d+(?= (?:steps?|tiles?|cells?|squares?|times)\b)/i;

interface Spelt extends Find<Move> {
  readonly spelling: Spelling;
}

export function readSpeltMoves(
  lines: readonly Line[],
  allowed: readonly Move[],
): Answer | Refusal | undefined {
  const finds = lines.flatMap((line) => listIn(line, allowed) ?? stepIn(line, allowed) ?? []);
  const route = routeAmong(finds);
  if (!route || route instanceof Refusal) return route;
  const moves = itemsOf(route);
  const { spelling, around } = finds.find((find) => find === route[0]) ?? {};
  // One word of a sentence, as in "No moves left", is no route.
  if (!spelling || (moves.length === 1 && around && !LABEL.test(around))) return undefined;
  // Bare letters that could not be read as a whole must not pass line by line.
  const isBare = route.length === lines.length && lines.every(({ text }) => BARE.test(text));
  if (spelling.form === 'letters' && (isBare || hasSlip(lines, finds, allowed))) return undefined;
  return { form: spelling.form, readAs: spelling.name + whereAmong(route, lines), moves };
}

/** A line that has nothing but moves after its label, if it has one. */
function listIn(line: Line, allowed: readonly Move[]): Spelt | undefined {
  const text = line.text.replace(REMARK, '');
  const around = LABEL.exec(text.replaceAll('::', '..'))?.[0] ?? '';
  const list = text.slice(around.length).replace(PUNCTUATION, ' ').replace(ENDS, '');
  for (const spelling of SPELLINGS) {
    const items = movesIn(list, spelling, allowed);
    if (items) return { line, around, items, spelling };
  }
  return undefined;
}

/** A line of a log, such as "The rat goes down to (2, 5)". */
function stepIn(line: Line, allowed: readonly Move[]): Spelt | undefined {
  const [way, another] = line.text.match(WAY_IN_WORDS) ?? [];
  if (!way || another || NO_STEP.test(line.text)) return undefined;
  const found = listIn({ ...line, text: way + (HOW_FAR.exec(line.text) ?? '') }, allowed);
  return found && { ...found, line, isStep: true, around: line.text.replace(WAY_IN_WORDS, '') };
}

function movesIn(list: string, { names }: Spelling, allowed: readonly Move[]) {
  const name = new RegExp(names.join('|'), 'gi');
  if (/[^\s\d]/.test(list.replace(name, ''))) return undefined;
  const letters = list.replace(name, (each) => LETTERS.charAt(names.indexOf(each.toLowerCase())));
  return readLetters(letters.replace(/\s+/g, ' '), allowed)?.moves;
}

/** A word that is mostly moves is a piece of the route with a slip in it, and not a remark. */
function hasSlip(lines: readonly Line[], finds: readonly Spelt[], allowed: readonly Move[]) {
  const read = new Set(finds.map(({ line }) => line));
  const isMove = (letter: string) => allowed.some((move) => move.startsWith(letter.toLowerCase()));
  return lines.some((line) => {
    const [word] = /^(?:[a-z]+|[A-Z]+)$/.exec(line.text.trim()) ?? [];
    return word && !read.has(line) && 2 * [...word].filter(isMove).length >= word.length;
  });
}
