import type { Position } from '../engine/maze/maze.js';
import { quote } from '../engine/quote.js';
import { Refusal } from '../refusal.js';
import { isOneSymbol, withoutSelectors } from './layout.js';

/** A symbol, or one tile. */
export type Pointer = string | Position;

export interface Legend {
  readonly wall?: readonly string[];
  readonly start?: Pointer;
  readonly exit?: Pointer;
}

const LONGEST_LEGEND = 200;
/** A space can't be typed as a value, since it parts one entry from the next. */
const SPACE_WORD = 'space';
const EXAMPLE = 'A legend looks like `wall=1 start=2 exit=9,14`.';

export function parseLegend(text: string): Legend | Refusal {
  if (text.length > LONGEST_LEGEND) return new Refusal(`That legend is too long. ${EXAMPLE}`);
  let legend: Legend = {};
  for (const entry of entriesOf(text)) {
    const [, name = '', value = ''] = /^(wall|start|exit)=(.+)$/is.exec(entry) ?? [];
    const key = name.toLowerCase();
    if (!key) return new Refusal(`${quote(entry)} is not part of a legend. ${EXAMPLE}`);
    if (key in legend) return new Refusal(`The legend has \`${key}\` twice. Give it once.`);
    const meaning = key === 'wall' ? parseWalls(value) : parsePointer(value);
    if (meaning === undefined) {
      return new Refusal(
        `In the legend, ${quote(entry)} needs one symbol, or a row and a column counted from 1. ${EXAMPLE}`,
      );
    }
    legend = { ...legend, [key]: meaning };
  }
  return legend;
}

export function makeLegend({ wall, start, exit }: Legend): string {
  const walls = wall?.join('');
  const entries = [
    walls && `wall=${walls === ' ' ? SPACE_WORD : walls}`,
    start && `start=${makePointer(start)}`,
    exit && `exit=${makePointer(exit)}`,
  ];
  return entries.filter(Boolean).join(' ');
}

export function makePointer(pointer: Pointer): string {
  return typeof pointer === 'string' ? pointer : `${pointer.row + 1},${pointer.column + 1}`;
}

/** Forgives the backticks that come with a copied legend, and spaces where people put them. */
function entriesOf(text: string): string[] {
  return withoutSelectors(text)
    .trim()
    .replace(/^([`"'])(.*)\1$/s, '$2')
    .replace(/\b(wall|start|exit) ?= ?/gi, '$1=')
    .replace(/(\d) ?, (?=\d)/g, '$1,')
    .replace(/(?<!=)[,;] (?=wall=|start=|exit=)/gi, ' ')
    .split(/\s+/)
    .filter(Boolean);
}

function parseWalls(value: string): string[] {
  return value.toLowerCase() === SPACE_WORD ? [' '] : [...new Set(value)];
}

function parsePointer(value: string): Pointer | undefined {
  if (isOneSymbol(value)) return value;
  const [, row = 0, column = 0] = (/^(\d{1,4}),(\d{1,4})$/.exec(value) ?? []).map(Number);
  return row > 0 && column > 0 ? { row: row - 1, column: column - 1 } : undefined;
}
