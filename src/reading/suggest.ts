import { type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestRoute } from '../engine/maze/routes.js';
import { quote } from '../engine/quote.js';
import { Refusal } from '../refusal.js';
import type { Header } from './header.js';
import { interpret } from './interpret.js';
import { type Legend, makeLegend, type Pointer, parseLegend } from './legend.js';
import { findMarkSymbols, tilesPointedAt } from './marks.js';
import { borderTiles, countOf, type Sheet } from './sheet.js';
import { countOnBorder, terrainOf, USUAL_FLOORS } from './walls.js';

/** A symbol with no more tiles than this is likelier an end than a wall. */
const RARE = 2;
/** What walls are most often drawn with, where the border doesn't tell. */
const USUAL_WALLS = ['#', '1'];

/** A guess for the person to check, offered only once it is seen to read as they would copy it. */
export function suggestLegend(sheet: Sheet, header: Header, given: Legend): string | undefined {
  let unsolved: string | undefined;
  for (const wall of given.wall ? [given.wall] : guessWalls(sheet, given)) {
    const firstTries = header.numbers.length > 2 ? endsInHeader(header) : [{}];
    for (const ends of firstTries.concat(guessEnds(sheet, { ...given, wall }))) {
      const text = makeLegend({ ...given, wall, ...ends });
      const maze = readAsCopied(sheet, header, text);
      if (maze && shortestRoute(maze)) return text;
      if (maze) unsolved ??= text;
    }
  }
  return unsolved;
}

function readAsCopied(sheet: Sheet, header: Header, text: string): Maze | undefined {
  const legend = parseLegend(text);
  const isShownWhole = quote(text) === `\`${text}\``;
  if (legend instanceof Refusal || !isShownWhole) return undefined;
  const reading = interpret(sheet, header, legend);
  return reading instanceof Refusal ? undefined : reading.maze;
}

/** The likelier set of walls first. */
function guessWalls(sheet: Sheet, given: Legend): string[][] {
  if (sheet.walls) return [[...sheet.walls]];
  const terrain = terrainOf(sheet, given, findMarkSymbols(sheet, given));
  const common = terrain.filter((symbol) => countOf(sheet, symbol) > RARE);
  const [outermost = '#'] = [...sheet.tilesOf.keys()]
    .filter((symbol) => !USUAL_FLOORS.includes(symbol))
    .map((symbol) => ({ symbol, onBorder: countOnBorder(sheet, symbol) }))
    .sort((a, b) => b.onBorder - a.onBorder)
    .map(({ symbol }) => symbol);
  const solid = common.filter((symbol) => !USUAL_FLOORS.includes(symbol));
  if (solid.length === 0) return [[outermost]];
  if (solid.length < common.length) return [solid];

  const inner = solid.find((symbol) => symbol !== outermost);
  const byBorder = solid.filter((symbol) => symbol !== inner);
  const usual = USUAL_WALLS.find((symbol) => symbol === inner);
  return usual && solid.length === 2 ? [[usual], byBorder] : [byBorder];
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
