import type { Cell, Layout, Row } from './layout.js';
import { commonIndent, type Line } from './lines.js';

interface Ruling {
  readonly post: string;
  readonly indent: number;
  /** Characters from one post to the next. */
  readonly pitch: number;
  /** Tiles in a row. */
  readonly width: number;
}

/** A drawing such as `+--+--+`, in which each post, wall, door and room becomes one tile. */
export function asPostAndWall(lines: readonly Line[]): Layout | undefined {
  const ruling = findRuling(lines);
  if (!ruling || lines.length % 2 === 0) return undefined;
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const cells = cellsOf(line, ruling);
    if (!cells?.every(({ symbol }, at) => belongs(symbol, index, at, ruling))) return undefined;
    rows.push({ line: line.number, cells });
  }
  return { form: 'drawing', rows, walls: `${ruling.post}-|` };
}

function findRuling(lines: readonly Line[]): Ruling | undefined {
  const indent = commonIndent(lines);
  const top = lines[0]?.text.slice(indent).trimEnd() ?? '';
  const post = top.charAt(0);
  const pitch = top.indexOf(post, 1);
  if (!/[+o]/.test(post) || pitch < 2 || (top.length - 1) % pitch !== 0) return undefined;
  if (!lines.some(({ text }) => text.includes(`${post}-`))) return undefined;
  return { post, indent, pitch, width: (2 * (top.length - 1)) / pitch + 1 };
}

function cellsOf(line: Line, { indent, pitch, width }: Ruling): Cell[] | undefined {
  const text = line.text.trimEnd();
  if (text.length > indent + (pitch * (width - 1)) / 2 + 1) return undefined;
  const cells: Cell[] = [];
  for (let at = 0; at < width; at++) {
    const from = indent + Math.floor(at / 2) * pitch + (at % 2);
    const span = text.slice(from, from + (at % 2 === 0 ? 1 : pitch - 1));
    const content = span.trim();
    const symbol = content.charAt(0) || ' ';
    // Half a wall, as in `+- +`, could be open or shut.
    const isWhole = content === symbol.repeat(symbol === '-' ? pitch - 1 : content.length);
    if (!isWhole) return undefined;
    const column = line.offset + from + span.indexOf(content) + 1;
    cells.push({ symbol, line: line.number, column });
  }
  return cells;
}

function belongs(symbol: string, row: number, column: number, { post }: Ruling): boolean {
  const [onPostRow, onPostColumn] = [row % 2 === 0, column % 2 === 0];
  if (onPostRow && onPostColumn) return symbol === post;
  if (symbol === '-') return onPostRow;
  if (symbol === '|') return onPostColumn;
  return symbol !== post;
}
