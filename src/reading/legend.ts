import type { Position, PuzzleKind } from '../engine/maze/maze.js';
import { PIECE_KINDS, PIECES } from '../engine/parts/index.js';
import { Problem } from '../engine/phrase.js';
import type { PuzzleOptions } from '../engine/puzzles/as-puzzle.js';
import { quote } from '../engine/quote.js';
import { isOneSymbol, normalise, symbolsOf } from './text.js';

/** A symbol, or one tile. */
export type Pointer = string | Position;

export interface Legend {
  /** Lines of the file, counted from 1, with both ends included. */
  readonly lines?: { readonly first: number; readonly last: number };
  readonly wall?: readonly string[];
  readonly start?: Pointer;
  readonly exit?: Pointer;
  /** Among underscores, the ends that have a wall under them. */
  readonly under?: string;
  readonly pieces?: PuzzleOptions['letters'];
}

/** What is known of a text, apart from the text. */
export interface Context extends PuzzleOptions {
  readonly legend: Legend;
  readonly kind?: PuzzleKind;
  /** False for the text of a message. */
  readonly isFile: boolean;
}

const LONGEST_LEGEND = 200;
/** A space can't be typed as a value, since it parts one entry from the next. */
const SPACE_WORD = 'space';

const PARSERS = new Map<string, [parse: (value: string) => unknown, fault: string]>([
  ['lines', [parseLines, 'lines']],
  ['wall', [parseWalls, 'end']],
  ['start', [parsePointer, 'end']],
  ['exit', [parsePointer, 'end']],
  ['under', [(value) => /^(?:start|exit|both|none)$/.exec(value.toLowerCase())?.[0], 'under']],
]);

export function parseLegend(text: string): Legend | Problem {
  if (text.length > LONGEST_LEGEND) return new Problem('legend-too-long');
  let legend: Legend = {};
  for (const entry of entriesOf(text)) {
    const [, name = '', value = ''] = /^(\w+)=(.+)$/s.exec(entry) ?? [];
    const given = name.toLowerCase();
    const piece = PIECE_KINDS.find((kind) => kind === given || PIECES[kind].part === given);
    const [parse, fault] = piece ? [isOneSymbol, 'part'] : (PARSERS.get(given) ?? []);
    if (!parse) return new Problem('legend-unknown-key', { entry: quote(entry) });
    const key = piece ?? given;
    if (key in { ...legend, ...legend.pieces }) return new Problem('legend-key-twice', { key });
    const meaning = parse(value);
    if (!meaning) return new Problem(`legend-bad-${fault}`, { entry: quote(entry) });
    const pieces = piece && { pieces: { ...legend.pieces, [piece]: value } };
    legend = { ...legend, ...(pieces ?? { [key]: meaning }) };
  }
  return legend;
}

export function makeLegend({ lines, wall, start, exit, under, pieces }: Legend): string {
  const walls = wall?.join('');
  const entries = Object.entries({
    lines: lines && `${lines.first}-${lines.last}`,
    wall: walls === ' ' ? SPACE_WORD : walls,
    start: start && makePointer(start),
    exit: exit && makePointer(exit),
    under,
    ...pieces,
  });
  return entries.flatMap(([key, value]) => (value ? `${key}=${value}` : [])).join(' ');
}

export const makePointer = (pointer: Pointer) =>
  typeof pointer === 'string' ? pointer : `${pointer.row + 1},${pointer.column + 1}`;

/** False if a message can't show the text as it is. */
export const canBeCopied = (text: string) => !text || quote(text) === `\`${text}\``;

/** Forgives the backticks that come with a copied legend, and spaces where people put them. */
function entriesOf(text: string): string[] {
  return normalise(text)
    .trim()
    .replace(/^([`"'])(.*)\1$/s, '$2')
    .replace(/(?<![^\s,;])([a-z]\w+) ?= ?/gi, '$1=')
    .replace(/(\d) ?, (?=\d)/g, '$1,')
    .replace(/(?<!=)[,;] (?=\w+=)/gi, ' ')
    .split(/\s+/)
    .filter(Boolean);
}

function parseLines(value: string): Legend['lines'] {
  const [, first = 0, last = 0] = (/^(\d{1,6})[-–](\d{1,6})$/.exec(value) ?? []).map(Number);
  return first > 0 && last >= first ? { first, last } : undefined;
}

function parseWalls(value: string): string[] {
  return value.toLowerCase() === SPACE_WORD ? [' '] : [...new Set(symbolsOf(value))];
}

function parsePointer(value: string): Pointer | undefined {
  if (isOneSymbol(value)) return value;
  const [, row = 0, column = 0] = (/^(\d{1,4}),(\d{1,4})$/.exec(value) ?? []).map(Number);
  return row > 0 && column > 0 ? { row: row - 1, column: column - 1 } : undefined;
}
