import { type Grid, positionOf, type Tile } from '../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { groupBy } from './groups.js';
import { isVisible, type Layout, type Row } from './layout.js';
import { MAX_SIDE, tooTall, tooWide } from './limits.js';
import { namePlace, nameSymbol } from './wording.js';

/** Stands for a tile past the last visible symbol of its row. */
export const PADDING = '';

/** A layout squared off into a grid of symbols. */
export interface Sheet extends Layout, Grid {
  /** Whether an indent was taken off the rows. */
  readonly indented: boolean;
  /** By tile. */
  readonly symbols: readonly string[];
  readonly border: readonly Tile[];
  /** Each symbol's tiles, in reading order. Padding is left out. */
  readonly tilesOf: ReadonlyMap<string, readonly Tile[]>;
}

export function makeSheet(layout: Layout): Sheet | Problem {
  const indent = hasLooseMargins(layout) ? indentOf(layout.rows) : 0;
  const rows = layout.rows.map(({ line, cells }) => ({ line, cells: cells.slice(indent) }));
  const lengths = rows.map((row) => visibleLength(layout, row));
  const width = lengths.reduce((longest, length) => Math.max(longest, length), 0);
  const height = rows.length;
  const wide = rows[lengths.findIndex((length) => length > MAX_SIDE)];
  if (wide) return tooWide(wide.line);
  if (height > MAX_SIDE) return tooTall();
  if (height < 2 || width < 2) return new Problem('reading-too-small');

  const symbols = new Array<string>(width * height).fill(PADDING);
  const border: Tile[] = [];
  for (const [row, { cells }] of rows.entries()) {
    for (let column = 0; column < width; column++) {
      const tile = row * width + column;
      if (column < (lengths[row] ?? 0)) symbols[tile] = cells[column]?.symbol ?? PADDING;
      if (row === 0 || row === height - 1 || column === 0 || column === width - 1)
        border.push(tile);
    }
  }
  const tilesOf = groupBy(symbols.keys(), (tile) => symbols[tile] ?? PADDING);
  tilesOf.delete(PADDING);
  return { ...layout, rows, width, height, indented: indent > 0, symbols, border, tilesOf };
}

/** True of the forms in which editors and spreadsheets add and strip spaces round a row. */
export function hasLooseMargins({ form }: Layout): boolean {
  return form !== 'drawing' && form !== 'exact';
}

export function visibleLength(layout: Layout, { cells }: Row): number {
  return hasLooseMargins(layout) ? cells.findLastIndex(isVisible) + 1 : cells.length;
}

export function countOf(sheet: Sheet, symbol: string): number {
  return sheet.tilesOf.get(symbol)?.length ?? 0;
}

/** Names the tile by its line and column in the file. */
export function placeOf(sheet: Sheet, tile: Tile): Phrase {
  const { row, column } = positionOf(sheet, tile);
  const { line = 1, cells = [] } = sheet.rows[row] ?? {};
  const pastEnd = (cells.at(-1)?.column ?? 0) + column + 1 - cells.length;
  return namePlace(cells[column] ?? { line, column: pastEnd });
}

/** Names the tile's symbol, and its place in the file. */
export function nameTile(sheet: Sheet, tile: Tile): Phrase {
  const symbol = nameSymbol(sheet.symbols[tile] ?? '');
  return phrase('reading-symbol-at', { symbol, place: placeOf(sheet, tile) });
}

function indentOf(rows: readonly Row[]): number {
  const indents = rows.map(({ cells }) => cells.findIndex(isVisible)).filter((at) => at >= 0);
  return Math.min(...indents);
}
