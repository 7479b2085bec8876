import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { isOneSymbol, LONGEST_SYMBOL, type Span, symbolsOf } from './text.js';
import { namePlace } from './wording.js';

export interface Row {
  readonly line: number;
  /** One symbol each. */
  readonly cells: readonly Span[];
}

/** A text cut into tiles, with nothing yet decided about what they mean. */
export interface Layout {
  /** The first two spell out every tile. In the others, blanks come and go at the end of a row. */
  readonly form: 'drawing' | 'exact' | 'separated' | 'characters';
  readonly rows: readonly Row[];
  /** The wall symbols, where the form itself settles them. */
  readonly walls?: readonly string[];
  /** Whether a mark takes the place of an underscore, and so may hide a wall. */
  readonly hidesWalls?: boolean;
  /** Whether blanks that could be tiles were taken off the left. */
  readonly isIndented?: boolean;
}

export const QUOTED = /^(["']).*\1$/;
/** Number libraries save 1 as `1.`, `1.0` or `1.00e+00`. */
const DIGIT_AS_FLOAT = /^(\d)(?:\.0*)?(?:e\+00)?$/i;

export function rowOfCharacters({ text, line, column }: Span): Row {
  return { line, cells: symbolsOf(text).map((text, at) => ({ text, line, column: column + at })) };
}

/** A field loses its padding and its quotes, and an empty one is a space. */
export function cellOfField({ text, line, column }: Span): Span {
  const bare = text.trim();
  const content = QUOTED.test(bare) ? bare.slice(1, -1).trim() : bare;
  const symbol = content.length > 1 ? content.replace(DIGIT_AS_FLOAT, '$1') : content || ' ';
  return { text: symbol, line, column: column + text.indexOf(bare) };
}

export function refuseLongCell(rows: readonly Row[]): Problem | undefined {
  const [long] = rows.flatMap(({ cells }) => cells.find(({ text }) => !isOneSymbol(text)) ?? []);
  if (!long) return undefined;
  const shown = long.text.slice(0, LONGEST_SYMBOL) + (long.text[LONGEST_SYMBOL] ? '…' : '');
  return new Problem('reading-not-a-tile', { text: quote(shown), place: namePlace(long) });
}
