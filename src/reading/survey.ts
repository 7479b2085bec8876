import type { Piece } from '../engine/maze/maze.js';
import type { Context } from './legend.js';
import { isExitLetter, isMarkLetter, isStartLetter } from './marks.js';
import { piecesIn } from './parts.js';
import { countOf, type Sheet, tilesAt } from './sheet.js';

/** A sheet's symbols, sorted by the part that they play under a legend. */
export interface Survey extends Context {
  readonly sheet: Sheet;
  readonly marks: Readonly<Record<'start' | 'exit', readonly string[]>>;
  readonly pieces: readonly Piece[];
  /** What is no mark, no piece and not in the legend, the commonest first. */
  readonly terrain: readonly string[];
}

export function surveyOf(sheet: Sheet, context: Context): Survey {
  const { wall, start, exit } = context.legend;
  const count = (symbol: string) => countOf(sheet, symbol);
  const named = piecesIn(sheet, context);
  const pieces = named.flatMap(({ kind, symbol }) =>
    tilesAt(sheet, symbol).map((tile) => ({ kind, tile })),
  );
  const claimed = new Set([start, exit, ...(wall ?? []), ...named.map(({ symbol }) => symbol)]);
  const free = [...sheet.tilesOf.keys()].filter((symbol) => !claimed.has(symbol));
  const commonest = free.toSorted((a, b) => count(b) - count(a));

  // As with `W` for wall and `F` for floor: a letter that is all the floor there is marks nothing.
  const [most = '', next = ''] = commonest;
  const isFloor = wall && count(most) > Math.max(2, count(next)) && free.every(isMarkLetter);
  const usable = free.filter((symbol) => !isFloor || symbol !== most);
  const isLoneAmong = (symbol: string, walls: string) =>
    !sheet.walls && count(symbol) === 1 && count(walls) > 0 && (wall?.includes(walls) ?? true);
  const star = isLoneAmong('*', '|') && '*';
  const pellet = count('P') + count('p') > 0 && isLoneAmong('.', '%') && '.';
  const marks = {
    start: usable.filter((symbol) => isStartLetter(symbol) || symbol === star),
    exit: usable.filter((symbol) => isExitLetter(symbol) || symbol === pellet),
  };

  const marked = [...marks.start, ...marks.exit];
  const ends = new Set([...tilesAt(sheet, start), ...tilesAt(sheet, exit)]);
  const terrain = commonest.filter(
    (symbol) => !marked.includes(symbol) && tilesAt(sheet, symbol).some((tile) => !ends.has(tile)),
  );
  return { ...context, sheet, marks, pieces, terrain };
}
