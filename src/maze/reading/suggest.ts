import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { positionOf, type Tile } from '../maze.js';
import type { Header } from './header.js';
import { interpret } from './interpret.js';
import { type Legend, makeLegend, type Pointer, parseLegend } from './legend.js';
import { findMarkSymbols, tilesPointedAt } from './marks.js';
import { borderTiles, countOf, type Sheet } from './sheet.js';
import { countOnBorder, terrainOf } from './walls.js';

/** A symbol with no more tiles than this is likelier an end than a wall. */
const RARE = 2;

/** A guess for the person to check, offered only once it is seen to read as they would copy it. */
export function suggestLegend(sheet: Sheet, header: Header, given: Legend): string | undefined {
  const wall = given.wall ?? guessWalls(sheet, given);
  const guesses =
    header.numbers.length > 2
      ? endsInHeader(header).concat(guessEnds(sheet, { ...given, wall }))
      : [{}, guessEnds(sheet, { ...given, wall })];
  const reads = (text: string) => {
    const legend = parseLegend(text);
    if (legend instanceof Refusal || quote(text) !== `\`${text}\``) return false;
    return !(interpret(sheet, header, legend) instanceof Refusal);
  };
  return guesses.map((ends) => makeLegend({ ...given, wall, ...ends })).find(reads);
}

function guessWalls(sheet: Sheet, given: Legend): readonly string[] {
  if (sheet.walls) return [...sheet.walls];
  const terrain = terrainOf(sheet, given, findMarkSymbols(sheet, given));
  const common = terrain.filter((symbol) => countOf(sheet, symbol) > RARE);
  const [outermost] = [...sheet.tilesOf.keys()]
    .filter((symbol) => symbol !== ' ' && symbol !== '.')
    .map((symbol) => ({ symbol, onBorder: countOnBorder(sheet, symbol) }))
    .sort((a, b) => b.onBorder - a.onBorder)
    .map(({ symbol }) => symbol);
  const floor =
    [' ', '.'].find((symbol) => common.includes(symbol)) ??
    common.find((symbol) => symbol !== outermost);
  const walls = common.filter((symbol) => symbol !== floor && symbol !== '.');
  return walls.length > 0 || outermost === undefined ? walls : [outermost];
}

/** The last two pairs of numbers, counted from 0, as row and column and the other way round. */
function endsInHeader({ numbers }: Header): Legend[] {
  const [a = 0, b = 0, c = 0, d = 0] = numbers.slice(-4);
  return [
    { start: { row: a, column: b }, exit: { row: c, column: d } },
    { start: { row: b, column: a }, exit: { row: d, column: c } },
  ];
}

/** Prefers marks, then symbols that occur once, then gaps in the border, then any floor. */
function guessEnds(sheet: Sheet, legend: Legend): Legend {
  const isOpen = (tile: Tile) => !legend.wall?.includes(sheet.symbols[tile] || ' ');
  const tilesOf = (pointers: readonly (Pointer | undefined)[]) =>
    pointers.flatMap((pointer) => tilesPointedAt(sheet, pointer));
  const marks = findMarkSymbols(sheet, legend);
  const lone = terrainOf(sheet, legend, marks).filter((symbol) => countOf(sheet, symbol) === 1);
  const fallbacks = [tilesOf(lone.sort()), borderTiles(sheet), [...sheet.symbols.keys()]];

  const exitTiles = tilesOf([legend.exit, ...marks.exits]);
  const start = [tilesOf([legend.start, ...marks.starts]), ...fallbacks]
    .map((tiles) => tiles.find((tile) => isOpen(tile) && tile !== exitTiles[0]))
    .find((tile) => tile !== undefined);
  const exit = [exitTiles.slice(0, 1), ...fallbacks]
    .map((tiles) => tiles.findLast((tile) => isOpen(tile) && tile !== start))
    .find((tile) => tile !== undefined);
  return { start: pointerTo(sheet, start), exit: legend.exit ?? pointerTo(sheet, exit) };
}

function pointerTo(sheet: Sheet, tile: Tile | undefined): Pointer | undefined {
  if (tile === undefined) return undefined;
  const symbol = sheet.symbols[tile] ?? '';
  return countOf(sheet, symbol) === 1 && /[!-_a-~]/.test(symbol) ? symbol : positionOf(sheet, tile);
}
