import { MAX_SIDE } from './limits.js';

export const START_LETTERS = new Set('SAPsap');
export const EXIT_LETTERS = new Set('EGFTBegftb');

export function isMarkLetter(symbol: string): boolean {
  return START_LETTERS.has(symbol) || EXIT_LETTERS.has(symbol);
}

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** The segmenter is slow, and only text with one of these needs it. */
const JOINING = /[\p{M}\p{Grapheme_Extend}\p{EMod}\p{RI}\u1100-\u11ff]|\u200d/u;
/** Enough to see that a row is too wide, even with a space after each tile. */
const MOST_SEGMENTS = 3 * MAX_SIDE;
/** Longer than any emoji. */
const LONGEST_SYMBOL = 20;

/** Emoji come with or without a selector that changes only how they are drawn. */
export function withoutSelectors(text: string): string {
  return text.replace(/\ufe0e|\ufe0f/g, '');
}

/** A symbol is a grapheme: what a reader sees as one character, such as 🏃🏽. */
export function symbolsOf(text: string): string[] {
  const bare = withoutSelectors(text);
  if (!JOINING.test(bare)) return [...bare];
  const symbols: string[] = [];
  for (const { segment } of GRAPHEMES.segment(bare)) {
    if (symbols.push(segment) === MOST_SEGMENTS) break;
  }
  return symbols;
}

export function isOneSymbol(text: string): boolean {
  return text.length === 1 || (text.length <= LONGEST_SYMBOL && symbolsOf(text).length === 1);
}
