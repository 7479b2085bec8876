import { makeMaze, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { Problem } from '../engine/phrase.js';
import { cellOfField, type Layout, type Row, refuseLongCell, rowOfCharacters } from './layout.js';
import { MAX_SIDE } from './limits.js';
import { isExitLetter, isMarkLetter, isStartLetter } from './marks.js';
import { hasContent, isBlank, isVisible, matchesIn, type Span } from './text.js';
import { areLabels, namesColumns } from './words-around.js';

/** Commas, semicolons or tabs in every row. `file` still has the empty rows round the grid. */
export function asSpreadsheet(lines: Span[], file: readonly Span[]): Layout | Problem | undefined {
  const has = (separator: RegExp) => lines.every((row) => isBlank(row) || separator.test(row.text));
  const hasCommas = has(/[,;]/);
  if (!hasCommas && !has(/\t/)) return undefined;
  const field = hasCommas ? /(?<=^|[,;])[^,;]*/g : /(?<=^|\t)[^\t]*/g;
  const all = lines.map((row) => ({ ...row, cells: matchesIn(row, field).map(cellOfField) }));
  const firstColumn = all.map(({ cells }) => cells[0]?.text ?? '');
  const rows = file.some(namesColumns) && areLabels(firstColumn) ? cut(all, 1) : all;
  // A tab may be no more than an indent, so the first row must show that it parts tiles.
  if (!hasCommas && refuseLongCell(rows.slice(0, 1))) return undefined;
  const isBare = rows.every(({ cells }) => cells.every(({ text }) => /^[ SE]$/i.test(text)));
  if (isBare) return new Problem('reading-no-walls');
  return refuseLongCell(rows) ?? withoutMargins(rows, file);
}

/** Empty outer rows and columns are floor where the maze opens on to them, and else a margin. */
function withoutMargins(rows: readonly Row[], file: readonly Span[]): Layout {
  const drawn = rows.map(({ cells }) => cells).filter((cells) => cells.some(isVisible));
  const left = Math.min(...drawn.map((cells) => cells.findIndex(isVisible)));
  const right = Math.max(...drawn.map((cells) => cells.findLastIndex(isVisible))) + 1;
  const bare: Layout = { form: 'separated', rows: cut(rows, left, right), isIndented: left > 0 };
  const width = rows[0]?.cells.length ?? 0;
  // With an end unmarked, the openings may be the ends themselves.
  const steps = rows.every(({ cells }) => cells.length === width) ? stepsIn(bare.rows) : undefined;
  const hasRoute = steps !== null;
  // People often begin a sheet away from its corner, so that space counts only if it is needed.
  if (steps === undefined || (hasRoute && left > 0)) return bare;

  const isOpenRow = (at: number) => isOpen(bare.rows.at(at)?.cells ?? []);
  const isOpenColumn = (at: number) => isOpen(bare.rows.flatMap(({ cells }) => cells.at(at) ?? []));
  const before = file.filter(({ line }) => line < (rows[0]?.line ?? 0)).reverse();
  const after = file.filter(({ line }) => line > (rows.at(-1)?.line ?? 0));
  const above = isOpenRow(0) && !hasRoute ? emptyRows(before, width).reverse() : [];
  const all = above.concat(rows, isOpenRow(-1) ? emptyRows(after, width) : []);
  const [from, to] = [isOpenColumn(0) ? 0 : left, isOpenColumn(-1) ? width : right];
  const hasGrown = all.length > rows.length || to - from > right - left;
  return hasGrown ? { form: 'exact', rows: cut(all, from, to) } : bare;
}

const cut = (rows: readonly Row[], from: number, to?: number): Row[] =>
  rows.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) }));

/** The shortest route where every filled cell is wall. Undefined unless both ends are marked. */
function stepsIn(rows: readonly Row[]): number | null | undefined {
  const cells = rows.flatMap((row) => row.cells);
  const start = cells.findIndex(({ text }) => isStartLetter(text));
  const exit = cells.findIndex(({ text }) => isExitLetter(text));
  if (start < 0 || exit < 0) return undefined;
  const [width, height] = [cells.length / rows.length, rows.length];
  const isWall = (tile: Tile) => cells[tile]?.text !== ' ';
  return shortestSteps(makeMaze({ width, height, isWall, start, exits: [exit] }));
}

/** A way out and a way back in, other than by the two ends. */
function isOpen(edge: readonly Span[]): boolean {
  const openings = edge.filter((cell) => isBlank(cell) || isMarkLetter(cell.text));
  return openings.length >= 2 && openings.some(isBlank);
}

/** The empty rows with which some lines begin. Hundreds of them are only the rest of the sheet. */
function emptyRows(lines: readonly Span[], width: number): Row[] {
  const end = lines.findIndex((line) => hasContent(line) || !/[,;\t]/.test(line.text));
  const empty = end < 0 ? lines : lines.slice(0, end);
  if (empty.length >= MAX_SIDE) return [];
  return empty.map((line) => rowOfCharacters({ ...line, text: ' '.repeat(width) }));
}
