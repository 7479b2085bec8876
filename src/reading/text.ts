import { MAX_SIDE } from './limits.js';

/** A piece of the text: a line, a field or one tile. Its place is counted from 1. */
export interface Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

const DOS_END_OF_FILE = '\x1a';
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
/** The segmenter is slow, and only text with one of these needs it. */
const JOINING = /[\p{M}\p{Grapheme_Extend}\p{EMod}\p{RI}\u1100-\u11ff]|\u200d/u;
/** Enough to see that a row is too wide, even with a space after each tile. */
const MOST_SEGMENTS = 3 * MAX_SIDE;
/** Longer than any emoji. */
export const LONGEST_SYMBOL = 20;

/** Every kind of space becomes the plain one, and emoji lose what only changes how they look. */
export const normalise = (text: string) =>
  text.replace(/(?! )\p{Zs}/gu, ' ').replace(/\ufe0e|\ufe0f/g, '');

export function splitLines(text: string): Span[] {
  return normalise(text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .split(/\r\n|[\n\r\x85\u2028\u2029]/)
    .map((line, index) => ({ text: line, line: index + 1, column: 1 }));
}

export function slice({ text, line, column }: Span, from: number, to?: number): Span {
  return { text: text.slice(from, to), line, column: column + from };
}

export function matchesIn({ text, line, column }: Span, pattern: RegExp): Span[] {
  const matches = text.matchAll(pattern);
  return Array.from(matches, (match) => ({ text: match[0], line, column: column + match.index }));
}

export const isBlank = ({ text }: Span) => text.trim() === '';
export const isVisible = (span: Span) => !isBlank(span);
/** A spreadsheet saves a blank row as a run of separators. */
export const hasContent = ({ text }: Span) => /[^\s,;]/.test(text.replaceAll('""', ''));
export const textOf = (spans: readonly Span[]) => spans.map(({ text }) => text).join('');

/** A symbol is a grapheme: what a reader sees as one character, such as 🏃🏽. */
export function symbolsOf(text: string): string[] {
  if (!JOINING.test(text)) return [...text];
  const symbols: string[] = [];
  for (const { segment } of GRAPHEMES.segment(text)) {
    if (symbols.push(segment) === MOST_SEGMENTS) break;
  }
  return symbols;
}

export const isOneSymbol = (text: string) =>
  text.length === 1 || (text.length <= LONGEST_SYMBOL && symbolsOf(text).length === 1);
