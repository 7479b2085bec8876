import { type Grid, positionOf, type Tile } from '../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import type { Cell, Layout, Row } from './layout.js';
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
  /** Each symbol's tiles, in reading order. Padding is left out. */
  readonly tilesOf: ReadonlyMap<string, readonly Tile[]>;
}

export function makeSheet(layout: Layout): Sheet | Problem {
  const indent = hasLooseMargins(layout) ? indentOf(layout.rows) : 0;
  const rows = layout.rows.map(({ line, cells }) => ({ line, cells: cells.slice(indent) }));
  const lengths = rows.map((row) => visibleLength(layout, row));
  const width = lengths.reduce((longest, length) => Math.max(longest, length), 0);
  const wide = rows[lengths.findIndex((length) => length > MAX_SIDE)];
  if (wide) return tooWide(wide.line);
  if (rows.length > MAX_SIDE) return tooTall();
  if (rows.length < 2 || width < 2) return new Problem('reading-too-small');

  const symbols = new Array<string>(width * rows.length).fill(PADDING);
  const tilesOf = new Map<string, Tile[]>();
  for (const [row, { cells }] of rows.entries()) {
    cells.slice(0, lengths[row]).forEach(({ symbol }, column) => {
      const tile = row * width + column;
      symbols[tile] = symbol;
      const tiles = tilesOf.get(symbol);
      if (tiles) tiles.push(tile);
      else tilesOf.set(symbol, [tile]);
    });
  }
  return { ...layout, rows, width, height: rows.length, indented: indent > 0, symbols, tilesOf };
}

/** True of the forms in which editors and spreadsheets add and strip spaces round a row. */
export function hasLooseMargins({ form }: Layout): boolean {
  return form !== 'drawing' && form !== 'exact';
}

export function visibleLength(layout: Layout, { cells }: Row): number {
  return hasLooseMargins(layout) ? cells.findLastIndex(isVisible) + 1 : cells.length;
}

export function isSpace(symbol: string | undefined): boolean {
  return symbol === ' ' || symbol === PADDING;
}

export function countOf(sheet: Sheet, symbol: string): number {
  return sheet.tilesOf.get(symbol)?.length ?? 0;
}

export function borderTiles({ width, height }: Grid): Tile[] {
  const across = Array.from({ length: width }, (_, column) => column);
  return Array.from({ length: height }, (_, row) => {
    const columns = row === 0 || row === height - 1 ? across : [0, width - 1];
    return columns.map((column) => row * width + column);
  }).flat();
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

export function isVisible({ symbol }: Cell): boolean {
  return symbol !== ' ';
}
