import { Problem } from '../engine/phrase.js';
import type { Legend } from './legend.js';
import { isBlank, type Line, withoutBlankEnds } from './lines.js';
import type { Sheet } from './sheet.js';
import { Doubt } from './wording.js';

/** The numbers above the grid. */
export interface Header {
  readonly line: number;
  readonly numbers: readonly number[];
}

const ONE_OR_TWO_NUMBERS = /^(\d{1,3})(?:[ \t,;x×]{1,8}(\d{1,3}))?[\s,;]*$/;

export function splitHeader(lines: readonly Line[]): { header: Header; body: Line[] } {
  const rowLength = lines.at(-1)?.text.trim().length;
  const numbers: number[] = [];
  const firstRow = lines.findIndex((line) => {
    const text = line.text.trim();
    const [, first, second] = ONE_OR_TWO_NUMBERS.exec(text) ?? [];
    if (first === undefined || text.length === rowLength) return !isBlank(line);
    numbers.push(Number(first));
    if (second !== undefined) numbers.push(Number(second));
    return false;
  });
  const body = firstRow < 0 ? [] : withoutBlankEnds(lines.slice(firstRow));
  return { header: { line: lines[0]?.line ?? 1, numbers }, body };
}

export function checkHeader(header: Header, sheet: Sheet, legend: Legend): Problem | undefined {
  const { line, numbers } = header;
  if (numbers.length > 2) {
    if (legend.start !== undefined && legend.exit !== undefined) return undefined;
    return new Doubt('reading-coordinates', { line });
  }
  const [first = 0, second = first] = numbers;
  const matches = (a: number, b: number) =>
    (a === first && b === second) || (a === second && b === first);
  const { width, height } = sheet;
  if (numbers.length === 0 || matches(width, height)) return undefined;
  if (sheet.form === 'drawing' && matches((width - 1) / 2, (height - 1) / 2)) return undefined;
  return new Problem('reading-wrong-size', { line, first, second, width, height });
}
