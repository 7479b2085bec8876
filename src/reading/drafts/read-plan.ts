import { BRUSHES, type Brush, glyphOf, mostOf, nameOf } from '../../engine/drafts/brushes.js';
import { countOf } from '../../engine/drafts/plans.js';
import { Problem } from '../../engine/phrase.js';
import { checkSize } from '../../engine/puzzles/as-puzzle.js';
import type { Plan } from '../../engine/puzzles/mixing/plan.js';
import { quote } from '../../engine/quote.js';

/** What each mark that a board shows stands for, beside the letters. */
export type Marks = ReadonlyMap<string, Brush>;

type Row = readonly string[];

/** What only changes how a character looks, such as the box round a keycap's digit. */
const UNSEEN = /\p{VS}|\p{Cf}|\u20e3/gu;
const EMOJI = /\p{ExtPict}/u;

/** A phone gives capitals where it likes, so the other case will do where it means nothing else. */
const LETTERS: Marks = new Map([
  ...BRUSHES.map((brush) => [glyphOf(brush).toLowerCase(), brush] as const),
  ...BRUSHES.map((brush) => [glyphOf(brush).toUpperCase(), brush] as const),
  ...BRUSHES.map((brush) => [glyphOf(brush), brush] as const),
  ['.', 'floor'],
  ['|', 'wall'],
]);

/** A draft from the text of its form. It need not be playable. */
export function readPlan(text: string, shown: Marks): Plan | Problem {
  const marks = new Map([...LETTERS, ...[...shown].map(([mark, as]) => [tidy(mark), as] as const)]);
  const lines = linesOf(tidy(text), marks);
  if (lines.length === 0) return new Problem('slip-empty');
  const rows = evenOut(lines, marks);
  const grid = { width: rows[0]?.length ?? 0, height: rows.length };
  const slip = findStranger(lines, marks) ?? findUnevenRow(rows) ?? checkSize(grid);
  if (slip) return slip;

  const plan = { ...grid, glyphs: rows.flat().map((mark) => glyphOf(marks.get(mark) ?? 'floor')) };
  const excess = BRUSHES.find((brush) => countOf(plan, brush) > mostOf(brush));
  return excess ? new Problem('draft-limit', { name: nameOf(excess), most: mostOf(excess) }) : plan;
}

/** This also turns full-width letters into plain ones, and a phone's `…` back into three dots. */
function tidy(text: string): string {
  return text.normalize('NFKC').replace(UNSEEN, '');
}

/** A whole board can be pasted: its code block is taken, or its emoji without the words round them. */
function linesOf(text: string, marks: Marks): Row[] {
  const [, block = text] = /```(?:[a-z]+(?=\r?\n))?(.*?)(?:```|$)/s.exec(text) ?? [];
  const lines = block.split(/\r\n?|\n/).map((line) => [...line]);
  const hasEmojiWalls = lines.some((line) => isWalledInEmoji(line, marks));
  const isWords = (line: Row) =>
    line.filter((mark) => /[\p{L}·]/u.test(mark) && !marks.has(mark)).length > 1;
  const isRow = (line: Row) => trimmed(line).length > 0 && !(hasEmojiWalls && isWords(line));
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** A space is floor, unless a keyboard put it after an emoji. Those at a row's end may be lost. */
function evenOut(lines: readonly Row[], marks: Marks): readonly Row[] {
  if (lines.some((line) => isWalledInEmoji(line, marks))) {
    const packed = lines.map((line) => line.filter((mark) => mark !== ' '));
    if (isEven(packed) || !isEven(lines)) return packed;
  }
  const rows = lines.map(trimmed);
  const hasDots = rows.flat().includes('.');
  if (isEven(rows) && (hasDots || rows.every((row) => endsInWall(row, marks)))) return rows;
  if (isEven(lines)) return lines;
  if (hasDots || isMiscounted(rows, marks)) return rows;
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => [...row, ...' '.repeat(width - row.length)]);
}

/** One row alone juts out of a right-hand wall, or falls short of it. */
function isMiscounted(rows: readonly Row[], marks: Marks): boolean {
  const width = commonestLength(rows);
  const odd = rows.filter(({ length }) => length !== width);
  const isWalled = (row: Row) => endsInWall(row, marks);
  return odd.length === 1 && odd.every(isWalled) && rows.filter(isWalled).length > rows.length / 2;
}

function endsInWall(row: Row, marks: Marks): boolean {
  return marks.get(row.at(-1) ?? '') === 'wall';
}

function isWalledInEmoji(line: Row, marks: Marks): boolean {
  return line.some((mark) => marks.get(mark) === 'wall' && EMOJI.test(mark));
}

function trimmed(line: Row): Row {
  return [...line.join('').trimEnd()];
}

function isEven(rows: readonly Row[]): boolean {
  return rows.every(({ length }) => length === rows[0]?.length);
}

function findStranger(rows: readonly Row[], marks: Marks): Problem | undefined {
  for (const [index, row] of rows.entries()) {
    const stranger = trimmed(row).find((mark) => !marks.has(mark));
    if (stranger) return new Problem('slip-stranger', { row: index + 1, mark: quote(stranger) });
  }
  return undefined;
}

function findUnevenRow(rows: readonly Row[]): Problem | undefined {
  const width = commonestLength(rows);
  const odd = rows.findIndex(({ length }) => length !== width);
  if (odd < 0) return undefined;
  return new Problem('slip-uneven', { row: odd + 1, length: rows[odd]?.length ?? 0, width });
}

function commonestLength(rows: readonly Row[]): number {
  const lengths = rows.map(({ length }) => length);
  const votesFor = (length: number) => lengths.filter((each) => each === length).length;
  return [...new Set(lengths)].reduce((best, each) =>
    votesFor(each) > votesFor(best) ? each : best,
  );
}
