import { type PuzzleKind, type Tile, tileAt } from '../engine/maze/maze.js';
import type { Legend, Pointer } from './legend.js';
import { countOf, type Sheet } from './sheet.js';
import { EXIT_LETTERS, isMarkLetter, START_LETTERS } from './symbols.js';

export const PIECE_LETTERS = { cat: 'C', cheese: 'o' } as const;

/** A sheet's symbols, sorted by the part that they play under a legend. */
export interface Survey {
  readonly sheet: Sheet;
  readonly legend: Legend;
  readonly starts: readonly string[];
  readonly exits: readonly string[];
  /** In a puzzle only. */
  readonly pieces: readonly string[];
  /** What is neither a mark nor pointed at by the legend, the commonest first. */
  readonly terrain: readonly string[];
}

export function surveyOf(sheet: Sheet, legend: Legend, kind?: PuzzleKind): Survey {
  const claimed = new Set([legend.start, legend.exit, ...(legend.wall ?? [])]);
  const pieces = Object.values<string>(kind ? PIECE_LETTERS : {}).filter(
    (letter) => !claimed.has(letter) && !sheet.walls?.includes(letter),
  );
  const unclaimed = [...sheet.tilesOf.keys()].filter(
    (symbol) => !claimed.has(symbol) && !pieces.includes(symbol),
  );
  // As with `W` for wall and `F` for floor: a letter that is all the floor there is marks nothing.
  const isAllTheFloor = (symbol: string) =>
    legend.wall !== undefined &&
    countOf(sheet, symbol) > 2 &&
    unclaimed.every(
      (other) =>
        other === symbol || (isMarkLetter(other) && countOf(sheet, other) < countOf(sheet, symbol)),
    );
  const free = unclaimed.filter((symbol) => !isAllTheFloor(symbol));
  const isLoneAmong = (symbol: string, wall: string) =>
    !sheet.walls &&
    countOf(sheet, symbol) === 1 &&
    sheet.tilesOf.has(wall) &&
    (legend.wall?.includes(wall) ?? true);
  const hasPacman = sheet.tilesOf.has('P') || sheet.tilesOf.has('p');
  const star = isLoneAmong('*', '|') && '*';
  const pellet = hasPacman && isLoneAmong('.', '%') && '.';
  const starts = free.filter((symbol) => START_LETTERS.has(symbol) || symbol === star);
  const exits = free.filter((symbol) => EXIT_LETTERS.has(symbol) || symbol === pellet);

  const marks = new Set([...starts, ...exits, ...pieces]);
  const ends = new Set([legend.start, legend.exit].flatMap((end) => tilesPointedAt(sheet, end)));
  const terrain = [...sheet.tilesOf]
    .filter(([symbol, tiles]) => !marks.has(symbol) && tiles.some((tile) => !ends.has(tile)))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([symbol]) => symbol);
  return { sheet, legend, starts, exits, pieces, terrain };
}

export function tilesPointedAt(sheet: Sheet, pointer: Pointer | undefined): readonly Tile[] {
  if (typeof pointer === 'string') return sheet.tilesOf.get(pointer) ?? [];
  const tile = pointer && tileAt(sheet, pointer.row, pointer.column);
  return tile === undefined ? [] : [tile];
}
