import { makeMaze } from '../engine/maze/maze.js';
import { shortestRoute } from '../engine/maze/routes.js';
import type { Problem } from '../engine/phrase.js';
import { cellOfField, type Layout, type Row, refuseLongCell, rowOfCharacters } from './layout.js';
import { MAX_SIDE } from './limits.js';
import {
  hasContent,
  isBlank,
  isExitLetter,
  isMarkLetter,
  isStartLetter,
  isVisible,
  matchesIn,
  type Span,
} from './text.js';

/** Commas, semicolons or tabs in every row. `file` still has the empty rows round the grid. */
export function asSpreadsheet(lines: Span[], file: readonly Span[]): Layout | Problem | undefined {
  const has = (separator: RegExp) => lines.every((row) => isBlank(row) || separator.test(row.text));
  const hasCommas = has(/[,;]/);
  if (!hasCommas && !has(/\t/)) return undefined;
  const field = hasCommas ? /(?<=^|[,;])[^,;]*/g : /(?<=^|\t)[^\t]*/g;
  const rows = lines.map((row) => ({ ...row, cells: matchesIn(row, field).map(cellOfField) }));
  // A tab may be no more than an indent, so the first row must show that it parts tiles.
  if (!hasCommas && refuseLongCell(rows.slice(0, 1))) return undefined;
  return refuseLongCell(rows) ?? withoutMargins(rows, file);
}

/** Empty outer rows and columns are floor where the maze opens on to them, and else a margin. */
function withoutMargins(rows: readonly Row[], file: readonly Span[]): Layout {
  const drawn = rows.map(({ cells }) => cells).filter((cells) => cells.some(isVisible));
  const left = Math.min(...drawn.map((cells) => cells.findIndex(isVisible)));
  const right = Math.max(...drawn.map((cells) => cells.findLastIndex(isVisible))) + 1;
  const bare: Layout = { form: 'separated', rows: cut(rows, left, right), isIndented: left > 0 };
  const width = rows[0]?.cells.length ?? 0;
  if (rows.some(({ cells }) => cells.length !== width)) return bare;

  const [first = 0, last = 0] = [rows[0]?.line, rows.at(-1)?.line];
  const above = emptyRows(file.filter(({ line }) => line < first).reverse(), width).reverse();
  const below = emptyRows(
    file.filter(({ line }) => line > last),
    width,
  );
  if (!mayRunOutside(bare.rows, left > 0 || above.length > 0)) return bare;
  const row = (at: number) => bare.rows.at(at)?.cells ?? [];
  const column = (at: number) => bare.rows.flatMap(({ cells }) => cells.at(at) ?? []);
  const all = [...(isOpen(row(0)) ? above : []), ...rows, ...(isOpen(row(-1)) ? below : [])];
  const [from, to] = [isOpen(column(0)) ? 0 : left, isOpen(column(-1)) ? width : right];
  const hasGrown = all.length > rows.length || to - from > right - left;
  return hasGrown ? { form: 'exact', rows: cut(all, from, to) } : bare;
}

function cut(rows: readonly Row[], from: number, to: number): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) }));
}

/**
 * With an end unmarked, the openings may be the ends themselves. People often begin a sheet away
 * from its corner, so then the space outside counts only if the maze has no route without it.
 */
function mayRunOutside(rows: readonly Row[], isOffset: boolean): boolean {
  const cells = rows.flatMap((row) => row.cells);
  const start = cells.findIndex(({ text }) => isStartLetter(text));
  const exit = cells.findIndex(({ text }) => isExitLetter(text));
  if (start < 0 || exit < 0) return false;
  const grid = { width: cells.length / rows.length, height: rows.length };
  const isWall = (tile: number) => cells[tile]?.text !== ' ';
  return !isOffset || !shortestRoute(makeMaze({ ...grid, isWall, start, exits: [exit] }));
}

/** A way out and a way back in, other than by the two ends. */
function isOpen(edge: readonly Span[]): boolean {
  const openings = edge.filter((cell) => isBlank(cell) || isMarkLetter(cell.text));
  return openings.length >= 2 && openings.some(isBlank);
}

/** The empty rows with which some lines begin. */
function emptyRows(lines: readonly Span[], width: number): Row[] {
  const end = lines.findIndex((line) => hasContent(line) || !/[,;\t]/.test(line.text));
  const empty = lines.slice(0, Math.min(end < 0 ? lines.length : end, MAX_SIDE));
  return empty.map((line) => rowOfCharacters({ ...line, text: ' '.repeat(width) }));
}
