import type { Position } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { isOneSymbol, normalise, symbolsOf } from './text.js';

/** A symbol, or one tile. */
export type Pointer = string | Position;

/** Lines of the file, counted from 1, with both ends included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface Legend {
  readonly lines?: LineRange;
  readonly wall?: readonly string[];
  readonly start?: Pointer;
  readonly exit?: Pointer;
}

const LONGEST_LEGEND = 200;
/** A space can't be typed as a value, since it parts one entry from the next. */
const SPACE_WORD = 'space';

export function parseLegend(text: string): Legend | Problem {
  if (text.length > LONGEST_LEGEND) return new Problem('legend-too-long');
  let legend: Legend = {};
  for (const entry of entriesOf(text)) {
    const [, name = '', value = ''] = /^(lines|wall|start|exit)=(.+)$/is.exec(entry) ?? [];
    const key = name.toLowerCase();
    if (!key) return new Problem('legend-unknown-key', { entry: quote(entry) });
    if (key in legend) return new Problem('legend-key-twice', { key });
    const parse = key === 'wall' ? parseWalls : key === 'lines' ? parseLines : parsePointer;
    const meaning = parse(value);
    const fault = key === 'lines' ? 'legend-bad-lines' : 'legend-bad-end';
    if (!meaning) return new Problem(fault, { entry: quote(entry) });
    legend = { ...legend, [key]: meaning };
  }
  return legend;
}

export function makeLegend({ lines, wall, start, exit }: Legend): string {
  const walls = wall?.join('');
  const entries = [
    lines && `lines=${lines.first}-${lines.last}`,
    walls && `wall=${walls === ' ' ? SPACE_WORD : walls}`,
    start && `start=${makePointer(start)}`,
    exit && `exit=${makePointer(exit)}`,
  ];
  return entries.filter(Boolean).join(' ');
}

export function makePointer(pointer: Pointer): string {
  return typeof pointer === 'string' ? pointer : `${pointer.row + 1},${pointer.column + 1}`;
}

/** False if a message can't show the text as it is. */
export function canBeCopied(text: string): boolean {
  return quote(text) === `\`${text}\``;
}

/** Forgives the backticks that come with a copied legend, and spaces where people put them. */
function entriesOf(text: string): string[] {
  return normalise(text)
    .trim()
    .replace(/^([`"'])(.*)\1$/s, '$2')
    .replace(/\b(lines|wall|start|exit) ?= ?/gi, '$1=')
    .replace(/(\d) ?, (?=\d)/g, '$1,')
    .replace(/(?<!=)[,;] (?=lines=|wall=|start=|exit=)/gi, ' ')
    .split(/\s+/)
    .filter(Boolean);
}

function parseLines(value: string): LineRange | undefined {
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
