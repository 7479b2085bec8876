import { Refusal } from '../refusal.js';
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
  return { header: { line: lines[0]?.number ?? 1, numbers }, body };
}

export function checkHeader(header: Header, sheet: Sheet, legend: Legend): Refusal | undefined {
  const { line, numbers } = header;
  if (numbers.length > 2) {
    if (legend.start !== undefined && legend.exit !== undefined) return undefined;
    return new Doubt(
      `The numbers from line ${line} on look like coordinates, and files differ on their order. Delete them, and mark the start \`S\` and the exit \`E\`.`,
    );
  }
  const [first, second = first] = numbers;
  const matches = (a: number, b: number) =>
    (a === first && b === second) || (a === second && b === first);
  const { width, height } = sheet;
  if (first === undefined || matches(width, height)) return undefined;
  if (sheet.form === 'drawing' && matches((width - 1) / 2, (height - 1) / 2)) return undefined;
  return new Refusal(
    `Line ${line} gives the size as ${first} × ${second}, but the grid is ${width} × ${height}. Correct the size, or delete it.`,
  );
}
