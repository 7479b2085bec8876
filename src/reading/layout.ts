import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { isOneSymbol, symbolsOf, withoutSelectors } from './symbols.js';
import { namePlace, type Place } from './wording.js';

/** One tile as the file has it. */
export interface Cell extends Place {
  readonly symbol: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

/** In a drawing and an exact table every tile is spelt out. The rest have loose margins. */
export type Form = 'drawing' | 'exact' | 'spreadsheet' | 'spaced' | 'characters';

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

export function cellsOfCharacters(text: string, { line, column }: Place): Cell[] {
  return symbolsOf(text).map((symbol, at) => ({ symbol, line, column: column + at }));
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

export function refuseLongCell(rows: readonly Row[]): Problem | undefined {
  for (const { cells } of rows) {
    const long = cells.find(({ symbol }) => !isOneSymbol(symbol));
    if (!long) continue;
    const more = long.symbol.length > LONGEST_SHOWN ? '…' : '';
    const text = quote(long.symbol.slice(0, LONGEST_SHOWN) + more);
    return new Problem('reading-not-a-tile', { text, place: namePlace(long) });
  }
  return undefined;
}
