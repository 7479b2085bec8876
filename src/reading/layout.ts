import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import type { Line } from './lines.js';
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
type Form = 'drawing' | 'exact' | 'spreadsheet' | 'spaced' | 'characters';

/** A text cut into tiles, with nothing yet decided about what they mean. */
export interface Layout {
  readonly form: Form;
  readonly rows: readonly Row[];
  /** The wall symbols, where the form itself settles them. */
  readonly walls?: string;
}

export const QUOTED = /^(["']).*\1$/;
const LONGEST_SHOWN = 20;
/** Number libraries save 1 as `1.`, `1.0` or `1.00e+00`. */
const DIGIT_AS_FLOAT = /^(\d)(?:\.0*)?(?:e\+00)?$/i;

export function rowOfCharacters({ text, line, column }: Line): Row {
  return {
    line,
    cells: symbolsOf(text).map((symbol, at) => ({ symbol, line, column: column + at })),
  };
}

/** A field is what stands between two separators. Its padding and quotes go, and nothing is a space. */
export function rowOfFields(fields: readonly Line[]): Row {
  const cells = fields.map(({ text, line, column }) => {
    if (text.length === 1 && text !== '\t') return { symbol: text, line, column };
    const bare = text.trim();
    const content = withoutSelectors(QUOTED.test(bare) ? bare.slice(1, -1).trim() : bare);
    const symbol = content.replace(DIGIT_AS_FLOAT, '$1') || ' ';
    return { symbol, line, column: column + text.indexOf(bare) };
  });
  return { line: fields[0]?.line ?? 1, cells };
}

/** Refuses a field that is more than one symbol. */
export function tableOf(form: Form, rows: readonly Row[]): Layout | Problem {
  const long = rows.flatMap(
    ({ cells }) => cells.find(({ symbol }) => !isOneSymbol(symbol)) ?? [],
  )[0];
  if (!long) return { form, rows };
  const text = quote(long.symbol.slice(0, LONGEST_SHOWN) + (long.symbol[LONGEST_SHOWN] ? '…' : ''));
  return new Problem('reading-not-a-tile', { text, place: namePlace(long) });
}

export function isVisible({ symbol }: Cell): boolean {
  return symbol !== ' ';
}
