import { type Cell, isVisible, type Layout, type Row, rowOfCharacters } from './layout.js';
import { MAX_SIDE } from './limits.js';
import type { Line } from './lines.js';
import { EXIT_LETTERS, isMarkLetter, START_LETTERS } from './symbols.js';

/**
 * A spreadsheet's empty outer rows and columns are a margin where a wall shuts them out, and floor
 * where the maze opens on to them. With an end unmarked, such openings may be the ends themselves.
 */
export function withOpenEdges(layout: Layout, file: readonly Line[]): Layout {
  const { form, rows } = layout;
  const [top, bottom] = [rows[0], rows.at(-1)];
  if (form !== 'spreadsheet' || !top || !bottom) return layout;
  const has = (letters: ReadonlySet<string>) =>
    rows.some(({ cells }) => cells.some(({ symbol }) => letters.has(symbol)));
  const isEven = rows.every(({ cells }) => cells.length === top.cells.length);
  if (!isEven || !has(START_LETTERS) || !has(EXIT_LETTERS)) return layout;

  const columns = top.cells.map((_, at) => rows.flatMap(({ cells }) => cells[at] ?? []));
  const left = columns.findIndex((cells) => cells.some(isVisible));
  const right = columns.findLastIndex((cells) => cells.some(isVisible)) + 1;
  const emptyRows = ({ line, cells }: Row, step: number): Row[] => {
    const found: Row[] = [];
    const isReached = isOpen(cells.slice(left, right));
    for (let at = line + step; isReached && isEmptyRow(file[at - 1]); at += step) {
      const row = rowOfCharacters({ text: ' '.repeat(cells.length), line: at, column: 1 });
      if (found.push(row) === MAX_SIDE) break;
    }
    return found;
  };

  const from = isOpen(columns[left]) ? 0 : left;
  const to = isOpen(columns[right - 1]) ? columns.length : right;
  const all = [...emptyRows(top, -1).reverse(), ...rows, ...emptyRows(bottom, 1)];
  if (all.length === rows.length && from === left && to === right) return layout;
  const cut = all.map(({ line, cells }) => ({ line, cells: cells.slice(from, to) }));
  return { form: 'exact', rows: cut };
}

/** A way out and a way back in, other than by the two ends. */
function isOpen(edge: readonly Cell[] = []): boolean {
  const openings = edge.filter((cell) => !isVisible(cell) || isMarkLetter(cell.symbol));
  return openings.length >= 2 && !openings.every(isVisible);
}

function isEmptyRow(line: Line | undefined): boolean {
  return line !== undefined && /[,;\t]/.test(line.text) && !/[^\s,;"]/.test(line.text);
}
