import { type Grid, positionOf, type Tile, tileAt } from '../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { layOut } from './forms.js';
import { groupBy } from './groups.js';
import type { Layout, Row } from './layout.js';
import type { Legend, Pointer } from './legend.js';
import { MAX_SIDE, tooTall, tooWide } from './limits.js';
import { refuseUnprintable } from './source.js';
import { isVisible, type Span } from './text.js';
import { namePlace, nameSymbol } from './wording.js';
import { runsUpwards, splitHeader, startsWithWords, unwrap, withoutNote } from './words-around.js';

/** Stands for a tile past the end of its row. */
export const PADDING = '';

/** A text squared off into a grid of symbols, of which nothing is yet known. */
export interface Sheet extends Layout, Grid {
  /** A row's length leaves out the blanks that may be padding. */
  readonly rows: readonly (Row & { readonly length: number })[];
  /** By tile. */
  readonly symbols: readonly string[];
  /** Each symbol's tiles, in reading order. Padding is left out. */
  readonly tilesOf: ReadonlyMap<string, readonly Tile[]>;
  readonly border: readonly Tile[];
  /** The numbers above the grid. */
  readonly header: readonly Span[];
  /** Whether the words round the grid have it run from the bottom to the top. */
  readonly isUpwards: boolean;
}

export function sheetOf(file: readonly Span[], range?: Legend['lines']): Sheet | Problem {
  const { first = 1, last } = range ?? {};
  if (first > file.length) return new Problem('legend-past-end', { line: first });
  const lines = file.slice(first - 1, last);
  const { header, body } = splitHeader(unwrap(range ? lines.map(withoutNote) : lines));
  if (!body[0]) return new Problem('reading-no-grid');
  // Words beyond the title may say where the ends are, so they can't be dropped unread.
  if (startsWithWords(body)) return new Problem('reading-words', { line: body[0].line });
  const layout = refuseUnprintable(body) ?? layOut(body, lines);
  if (layout instanceof Problem) return layout;

  const rows = layout.rows.map(({ line, cells }) => {
    const length = isExact(layout) ? cells.length : cells.findLastIndex(isVisible) + 1;
    return { line, cells, length };
  });
  const wide = rows.find(({ length }) => length > MAX_SIDE);
  if (wide) return tooWide(wide.line);
  if (rows.length > MAX_SIDE) return tooTall();
  const [width, height] = [Math.max(...rows.map(({ length }) => length)), rows.length];

  const [short, another] = rows.filter(({ cells }) => cells.length === width - 1);
  const symbols = rows.flatMap((row) => {
    const drawn = row.cells.slice(0, row.length).map(({ text }) => text);
    // An outer wall that alone is one short has lost its corner.
    const isCut = row === short && !another && (row === rows[0] || row === rows.at(-1));
    const rest = (isCut && new Set(drawn).size === 1 && drawn[width - 2]) || PADDING;
    return drawn.concat(Array(width - drawn.length).fill(rest));
  });
  const tilesOf = groupBy(symbols.keys(), (tile) => symbols[tile] ?? PADDING);
  tilesOf.delete(PADDING);
  const border = [...symbols.keys()].filter(
    (tile) => tile < width || tile >= width * (height - 1) || (tile + 1) % width < 2,
  );
  const isUpwards = runsUpwards(lines);
  return { ...layout, rows, width, height, symbols, tilesOf, border, header, isUpwards };
}

export const isExact = ({ form }: Layout) => form === 'drawing' || form === 'exact';
export const countOf = (sheet: Sheet, symbol: string) => tilesAt(sheet, symbol).length;

export function tilesAt(sheet: Sheet, pointer: Pointer | undefined): readonly Tile[] {
  if (typeof pointer === 'string') return sheet.tilesOf.get(pointer) ?? [];
  const tile = pointer && tileAt(sheet, pointer.row, pointer.column);
  return tile === undefined ? [] : [tile];
}

/** Names the tile by its line and column in the file. */
export function placeOf(sheet: Sheet, tile: Tile): Phrase {
  const { row, column } = positionOf(sheet, tile);
  const { line = 1, cells = [] } = sheet.rows[row] ?? {};
  const pastEnd = (cells.at(-1)?.column ?? 0) + column + 1 - cells.length;
  return namePlace(cells[column] ?? { text: PADDING, line, column: pastEnd });
}

/** Names the tile's symbol, and its place in the file. */
export function nameTile(sheet: Sheet, tile: Tile): Phrase {
  const symbol = nameSymbol(sheet.symbols[tile] ?? PADDING);
  return phrase('reading-symbol-at', { symbol, place: placeOf(sheet, tile) });
}
