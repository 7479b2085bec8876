import { type Arg, Problem, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import type { Legend } from './legend.js';
import type { Span } from './text.js';

/** A problem that a legend might settle. */
export class Doubt extends Problem {
  /** The legends that do, the likeliest first, where they are known. */
  cures: readonly Legend[] = [];
}

const INVISIBLE = /^[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const MOST_NAMED = 5;

export const namePlace = ({ line, column }: Span) => phrase('reading-place', { line, column });

export function nameSymbol(symbol: string): Arg {
  if (symbol === ' ') return phrase('reading-space');
  if (!INVISIBLE.test(symbol)) return quote(symbol);
  return `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function nameSymbols(symbols: readonly string[]): Arg {
  if (symbols.length <= MOST_NAMED) return symbols.map(nameSymbol);
  const named = symbols.slice(0, MOST_NAMED - 1).map(nameSymbol);
  return [...named, phrase('reading-more', { count: symbols.length - named.length })];
}
