import { Refusal } from '../../refusal.js';
import { namePlace, nameSymbol } from './wording.js';

export interface Line {
  readonly text: string;
  /** In the file, counted from 1. */
  readonly number: number;
  /** How many characters of the file's line come before `text`. */
  readonly offset: number;
}

const FENCE = '```';
const DOS_END_OF_FILE = '\x1a';
/** A title has at least this many symbols that the grid lacks; a row may have two, its marks. */
const TITLE_SYMBOLS = 3;

/** The lines that are left when what people put round a maze is taken away. */
export function mazeLines(text: string): Line[] {
  const lines = (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/(?! )\p{Zs}/gu, ' ')
    .split(/\r\n|[\n\r\x85\u2028\u2029]/)
    .map((line, index) => ({ text: line, number: index + 1, offset: 0 }));
  const unfenced = withoutFence(withoutBlankEnds(lines));
  // The title may stand inside the fence or above it.
  return withoutFence(withoutTitle(unfenced));
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}

/** A spreadsheet saves a blank row as a run of separators. */
export function withoutBlankEnds(lines: readonly Line[]): Line[] {
  const hasContent = ({ text }: Line) => /[^\s,;]/.test(text.replaceAll('""', ''));
  return lines.slice(Math.max(lines.findIndex(hasContent), 0), lines.findLastIndex(hasContent) + 1);
}

export function withoutDoubleSpacing(lines: readonly Line[]): readonly Line[] {
  // A line of spaces as long as a row is a corridor.
  const rowLength = lines[0]?.text.trimEnd().length ?? 0;
  const isSpacer = (line: Line) => isBlank(line) && line.text.length < rowLength;
  const doubled = lines.every((line, index) => index % 2 === 0 || isSpacer(line));
  return doubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

/** The length of the white space that every line begins with. */
export function commonIndent(lines: readonly Line[]): number {
  const texts = lines.filter((line) => !isBlank(line)).map(({ text }) => text);
  const [first = ''] = texts;
  const isShared = (at: number) => texts.every((text) => text[at] === first[at]);
  let indent = 0;
  while ((first[indent] === ' ' || first[indent] === '\t') && isShared(indent)) indent++;
  return indent;
}

export function refuseUnprintable(lines: readonly Line[]): Refusal | undefined {
  for (const { text, number, offset } of lines) {
    const found = /(?!\t)[\p{Cc}\p{Cf}\p{Cs}\ufffd]/u.exec(text);
    if (!found) continue;
    const column = offset + [...text.slice(0, found.index)].length + 1;
    const place = namePlace({ line: number, column });
    return new Refusal(
      found[0] === '\ufffd' || found[0] === '\0'
        ? `That isn't UTF-8 text: see ${place}. Save the maze as plain text in UTF-8.`
        : `There is an invisible character, ${nameSymbol(found[0])}, at ${place}. Delete it.`,
    );
  }
  return undefined;
}

/** In Discord a fence may share its line with the first or the last row. */
function withoutFence(lines: Line[]): Line[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last || first === last) return lines;
  if (!first.text.trimStart().startsWith(FENCE) || !last.text.trimEnd().endsWith(FENCE)) {
    return lines;
  }
  const offset = first.text.indexOf(FENCE) + FENCE.length;
  const opening = { ...first, text: first.text.slice(offset), offset };
  const rest = lines.slice(1, -1).concat({ ...last, text: last.text.trimEnd().slice(0, -3) });
  const namesLanguage = /^[a-z][a-z+]*$/i.test(opening.text.trim()) && isForeign(opening, rest, 1);
  return withoutBlankEnds(namesLanguage ? rest : [opening].concat(rest));
}

function withoutTitle(lines: Line[]): Line[] {
  const [first, second] = lines;
  if (!first || !second || !/\p{L}{2}/u.test(first.text)) return lines;
  if (opensArray(first.text) || isRowWithWords(first.text, second.text)) return lines;
  const rest = lines.slice(1);
  return isForeign(first, rest, TITLE_SYMBOLS) ? withoutBlankEnds(rest) : lines;
}

function opensArray(text: string): boolean {
  return /^[^=]*=[^[{(]*[[{(]/.test(text);
}

/** As in `##START##`: to drop it would take the top off the maze. */
function isRowWithWords(text: string, below: string): boolean {
  const [row, next] = [text.trim(), below.trim()];
  return row.length === next.length && row[0] === next[0] && row.at(-1) === next.at(-1);
}

/** True if the line has that many symbols that the others don't use. */
function isForeign(line: Line, others: readonly Line[], symbols: number): boolean {
  const used = new Set(`${others.map(({ text }) => text).join('')} \t`);
  return [...new Set(line.text)].filter((symbol) => !used.has(symbol)).length >= symbols;
}
