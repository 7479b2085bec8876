import { makeMaze, PUZZLE_KINDS, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { KIND_OF_GLYPH, PIECE_KINDS, PIECES } from '../engine/parts/index.js';
import type { Context } from './legend.js';
import { countOf, type Sheet, tilesAt } from './sheet.js';

/** A symbol is a trail, and no field of ice, if this share of it lies on one way to the exit. */
const TRAIL_SHARE = 2 / 3;

/** The symbols that stand for pieces, each with its kind. */
export function piecesIn(sheet: Sheet, { legend, kind: puzzle }: Context) {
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
