import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import { Refusal } from '../refusal.js';

/** Where something stands in the person's file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A refusal that a legend might settle. */
export class Doubt extends Refusal {}

const INVISIBLE = /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const MOST_NAMED = 5;

export function namePlace({ line, column }: Place): string {
  return `line ${line}, column ${column}`;
}

export function nameSymbol(symbol: string): string {
  if (symbol === ' ') return 'the space';
  if (!INVISIBLE.test(symbol)) return quote(symbol);
  return `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function nameSymbols(symbols: readonly string[]): string {
  if (symbols.length <= MOST_NAMED) return list(symbols.map(nameSymbol));
  const named = symbols.slice(0, MOST_NAMED - 1).map(nameSymbol);
  return list([...named, `${symbols.length - named.length} more`]);
}
