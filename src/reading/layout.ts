import { quote } from '../engine/quote.js';
import { Refusal } from '../refusal.js';
import { namePlace, type Place } from './wording.js';

/** One tile as the file has it. */
export interface Cell extends Place {
  readonly symbol: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

export type Form = 'drawing' | 'literal' | 'separated' | 'characters';

/** A text cut into tiles, with nothing yet decided about what they mean. */
export interface Layout {
  readonly form: Form;
  readonly rows: readonly Row[];
  /** The wall symbols, where the form itself settles them. */
  readonly walls?: string;
}

const LONGEST_SHOWN = 20;
/** Number libraries save 1 as `1.`, `1.0` or `1.00e+00`. */
const DIGIT_AS_FLOAT = /^(\d)(?:\.0*)?(?:e\+00)?$/i;

/** Emoji come with or without a selector that changes only how they are drawn. */
export function withoutSelectors(text: string): string {
  return text.replace(/\ufe0e|\ufe0f/g, '');
}

export function cellsOfCharacters(text: string, { line, column }: Place): Cell[] {
  return [...withoutSelectors(text)].map((symbol, at) => ({ symbol, line, column: column + at }));
}

/** What stands between two separators, less its padding and quotes. Nothing at all is a space. */
export function cellOfField(field: string, line: number, column: number): Cell {
  if (field.length === 1 && field !== '\t') return { symbol: field, line, column };
  const bare = field.trim();
  const content = withoutSelectors(isQuoted(bare) ? bare.slice(1, -1).trim() : bare);
  const symbol = content.replace(DIGIT_AS_FLOAT, '$1') || ' ';
  return { symbol, line, column: column + field.indexOf(bare) };
}

export function isQuoted(text: string): boolean {
  return text.length >= 2 && (text[0] === '"' || text[0] === "'") && text.at(-1) === text[0];
}

export function isOneSymbol(text: string): boolean {
  return text.length === 1 || (text.length === 2 && [...text].length === 1);
}

export function refuseLongCell(rows: readonly Row[]): Refusal | undefined {
  for (const { cells } of rows) {
    const long = cells.find(({ symbol }) => !isOneSymbol(symbol));
    if (!long) continue;
    const more = long.symbol.length > LONGEST_SHOWN ? '…' : '';
    return new Refusal(
      `${quote(long.symbol.slice(0, LONGEST_SHOWN) + more)} at ${namePlace(long)} is not a tile. Write each tile as one symbol, such as \`#\` for wall and \`.\` for floor.`,
    );
  }
  return undefined;
}
