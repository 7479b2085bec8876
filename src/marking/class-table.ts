import { Refusal } from '../refusal.js';
import type { Exercise } from './answer.js';
import type { Verdict } from './judge.js';
import { describeRoute } from './report.js';

/** One student's file. */
export interface Script {
  readonly file: string;
  readonly verdict: Verdict | Refusal;
}

type Row = readonly [file: string, result: string, moves: string, form: string, note: string];

const HEADINGS: Row = ['File', 'Result', 'Moves', 'Form', 'Note'];
/** Without it, Excel takes a file for the system's code page and garbles names. */
const BYTE_ORDER_MARK = '\ufeff';

export function hasPassed({ verdict }: Script): boolean {
  return !(verdict instanceof Refusal) && verdict.passed;
}

export function makeTable(exercise: Exercise, scripts: readonly Script[]): string {
  // A file's name must not steer the terminal.
  const rows = rowsOf(exercise, scripts).map((row) =>
    row.map((cell) => cell.replace(/\p{C}/gu, '�')),
  );
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '));
  const total = `${scripts.filter(hasPassed).length} of ${scripts.length} passed.`;
  return [...lines.map((line) => line.trimEnd()), total, ''].join('\n');
}

export function makeCsv(exercise: Exercise, scripts: readonly Script[]): string {
  const lines = rowsOf(exercise, scripts).map(([file, result, moves, form, note]) =>
    [asText(file), result, moves, form, asText(note)].join(','),
  );
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

/** True for what `makeCsv` wrote, even after a spreadsheet has saved it again. */
export const isCsvOfMarks = (text: string) =>
  text.slice(0, 100).replaceAll(/\W+/g, ',').replace(/^,/, '').startsWith(HEADINGS.join());

/** A spreadsheet runs `=A1` and turns `3-4` into a date, unless an apostrophe comes first. */
function asText(text: string): string {
  const cell = /^\p{L}/u.test(text) ? text : `'${text}`;
  return /[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function rowsOf(exercise: Exercise, scripts: readonly Script[]): Row[] {
  const rowOf = ({ file, verdict }: Script): Row => {
    if (verdict instanceof Refusal) return [file, 'unreadable', '', '', verdict.sentence];
    const { passed, answer, made } = verdict;
    const note = describeRoute(exercise, verdict).join(' ');
    const result = passed ? `pass${answer.caveat ? '?' : ''}` : 'fail';
    return [file, result, String(made), answer.form, note];
  };
  return [HEADINGS, ...scripts.map(rowOf)];
}
