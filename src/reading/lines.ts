import { Refusal } from '../refusal.js';
import { namePlace, nameSymbol } from './wording.js';

export interface Line {
  readonly text: string;
  /** In the file, counted from 1. */
  readonly number: number;
  /** How many characters of the file's line come before `text`. */
  readonly offset: number;
}

const DOS_END_OF_FILE = '\x1a';

/** Every kind of space, the no-break one among them, becomes the plain one. */
export function splitLines(text: string): Line[] {
  return (text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text)
    .replace(/(?! )\p{Zs}/gu, ' ')
    .split(/\r\n|[\n\r\x85\u2028\u2029]/)
    .map((line, index) => ({ text: line, number: index + 1, offset: 0 }));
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
