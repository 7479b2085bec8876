import { makeMaze, type Piece, PUZZLE_KINDS, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { KIND_OF_GLYPH, PIECE_KINDS, PIECES } from '../engine/parts/index.js';
import type { Context } from './legend.js';
import { isExitLetter, isMarkLetter, isStartLetter } from './marks.js';
import { countOf, type Sheet, tilesAt } from './sheet.js';

/** A symbol is a trail, and no field of ice, if this share of it lies on one way to the exit. */
const TRAIL_SHARE = 2 / 3;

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

/** The symbols that stand for pieces, each with its kind. */
function piecesIn(sheet: Sheet, { legend, kind: puzzle }: Context) {
  const { wall = sheet.walls, start, exit, pieces = {} } = legend;
  const taken = new Set([start, exit, ...(wall ?? []), ...Object.values(pieces)]);
  const corners = [0, sheet.width - 1, -sheet.width, -1].map((at) => sheet.symbols.at(at));
  const isWall = (glyph: string) =>
    !wall && !countOf(sheet, '#') && corners.every((it) => it === glyph);
  return (puzzle ? PIECE_KINDS : []).flatMap((kind) => {
    const { glyph } = PIECES[kind];
    // Outside a mix, the newer glyphs stay free to be wall or floor.
    const isKnown = puzzle === 'mix' || (kind !== 'ice' && PUZZLE_KINDS.some((it) => it === kind));
    const symbol = pieces[kind] ?? (isKnown && !taken.has(glyph) && !isWall(glyph) && glyph);
    return symbol ? [{ kind, symbol }] : [];
  });
}

/** With no kind given: `#`, `S`, `E` and only floor and parts, unless one glyph draws the route. */
export function looksLikePuzzle(sheet: Sheet, { legend, kind }: Context): boolean {
  const { start = 'S', exit = 'E' } = legend;
  const [[from], exits] = [tilesAt(sheet, start), tilesAt(sheet, exit)];
  const rest = [...sheet.tilesOf.keys()].filter((it) => ![start, exit, ...'#. '].includes(it));
  const [glyph, another] = rest;
  if (kind || !glyph || from === undefined || !exits.length || !countOf(sheet, '#')) return false;
  const isWall = (tile: Tile) => sheet.symbols[tile] !== glyph;
  const trail = shortestSteps(makeMaze({ ...sheet, start: from, exits, isWall })) ?? 0;
  const isRoute = !another && trail - 1 >= TRAIL_SHARE * countOf(sheet, glyph);
  return !isRoute && rest.every((symbol) => KIND_OF_GLYPH.has(symbol));
}
