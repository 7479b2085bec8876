import { Problem } from '../engine/phrase.js';
import { MAX_SIDE } from './limits.js';
import { namePlace, nameSymbol, type Place } from './wording.js';

/** A line of the file, or a part of one. */
export interface Line extends Place {
  readonly text: string;
}

const DOS_END_OF_FILE = '\x1a';
/** A joiner or a tag is in its place inside an emoji, as in 🏃‍♀️ or the flag of Wales. */
const UNPRINTABLE =
  /[\p{Cc}\p{Cf}\p{Cs}\ufffd](?<!\t|\p{ExtPict}[\p{EMod}\p{VS}]?\u200d(?=\p{ExtPict})|🏴[\u{e0020}-\u{e007f}]{1,7})/u;

/** Every kind of space, the no-break one among them, becomes the plain one. */
export function splitLines(text: string): Line[] {
  return (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/(?! )\p{Zs}/gu, ' ')
    .split(/\r\n|[\n\r\x85\u2028\u2029]/)
    .map((line, index) => ({ text: line, line: index + 1, column: 1 }));
}

export function sliceLine({ text, line, column }: Line, from: number, to?: number): Line {
  return { text: text.slice(from, to), line, column: column + from };
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}

/** A spreadsheet saves a blank row as a run of separators. */
export function withoutBlankEnds(lines: readonly Line[]): Line[] {
  const hasContent = ({ text }: Line) => text !== '' && /[^\s,;]/.test(text.replaceAll('""', ''));
  return lines.slice(Math.max(lines.findIndex(hasContent), 0), lines.findLastIndex(hasContent) + 1);
}

export function withoutDoubleSpacing(lines: readonly Line[]): readonly Line[] {
  // A line of spaces as long as a row is a corridor.
  const rowLength = lines[0]?.text.trimEnd().length ?? 0;
  const isSpacer = (line: Line) => isBlank(line) && line.text.length < rowLength;
  const doubled = lines.every((line, index) => index % 2 === 0 || isSpacer(line));
  return doubled ? lines.filter((_, index) => index % 2 === 0) : lines;
}

/** Keeps no more of the blanks round the rows than is needed to tell that there were some. */
export function withoutPadding(lines: readonly Line[]): Line[] {
  const isTabbed = lines.some(({ text }) => text.includes('\t'));
  const from = isTabbed ? 0 : Math.max(commonIndent(lines) - 1, 0);
  const end = Math.max(...lines.map(({ text }) => text.trimEnd().length));
  return lines.map((line) => sliceLine(line, from, end + (isTabbed ? MAX_SIDE : 1)));
}

/** The length of the white space that every line begins with. */
export function commonIndent(lines: readonly Line[]): number {
  const texts = lines.filter((line) => !isBlank(line)).map(({ text }) => text);
  let indent = /^[ \t]*/.exec(texts[0] ?? '')?.[0] ?? '';
  for (const text of texts) {
    if (text.startsWith(indent)) continue;
    const differsAt = [...indent].findIndex((blank, at) => blank !== text[at]);
    indent = indent.slice(0, differsAt);
  }
  return indent.length;
}

export function refuseUnprintable(lines: readonly Line[]): Problem | undefined {
  for (const { text, line, column } of lines) {
    const found = UNPRINTABLE.exec(text);
    if (!found) continue;
    const place = namePlace({ line, column: column + [...text.slice(0, found.index)].length });
    return found[0] === '\ufffd' || found[0] === '\0'
      ? new Problem('reading-not-utf8', { place })
      : new Problem('reading-invisible', { symbol: nameSymbol(found[0]), place });
  }
  return undefined;
}
