import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, makeMaze, type Tile } from '../engine/maze/maze.js';
import { shortestRoute } from '../engine/maze/routes.js';
import { Refusal } from '../refusal.js';
import type { Legend } from './legend.js';
import { type MarkSymbols, type Marks, tilesPointedAt } from './marks.js';
import { borderTiles, countOf, PADDING, placeOf, type Sheet } from './sheet.js';
import { Doubt, nameSymbol, nameSymbols } from './wording.js';

/** In order of precedence. */
export const USUAL_FLOORS = [' ', '.'];
/** Text with more symbols than this is prose or a picture, and no legend would help. */
const MOST_SYMBOLS = 12;
/** The floor reaches the border only at the way in and the way out. */
const MOST_FLOOR_ON_BORDER = 2;

/** The symbols that are neither marks nor pointed at by the legend, commonest first. */
export function terrainOf(sheet: Sheet, legend: Legend, marks: MarkSymbols): string[] {
  const marked = new Set(marks.starts.concat(marks.exits));
  const ends = new Set([legend.start, legend.exit].flatMap((end) => tilesPointedAt(sheet, end)));
  return [...sheet.tilesOf]
    .filter(([symbol, tiles]) => !marked.has(symbol) && tiles.some((tile) => !ends.has(tile)))
    .map(([symbol]) => symbol)
    .sort((a, b) => countOf(sheet, b) - countOf(sheet, a));
}

/** Padding counts as the space only where no other symbol could be the floor. */
export function isFloorSpace(terrain: readonly string[], legend: Legend): boolean {
  const floors = terrain.filter((symbol) => !legend.wall?.includes(symbol));
  return terrain.includes(' ') || floors.length <= (legend.wall ? 0 : 1);
}

export function refuseForeign(sheet: Sheet, terrain: readonly string[]): Refusal | undefined {
  const known = sheet.walls ? [...sheet.walls, ' '] : terrain.slice(0, 2);
  const foreign = new Set(terrain.filter((symbol) => !known.includes(symbol)));
  const tile = sheet.symbols.findIndex((symbol) => foreign.has(symbol));
  if (tile < 0) return undefined;
  const culprit = `${nameSymbol(sheet.symbols[tile] ?? '')} at ${placeOf(sheet, tile)}`;
  if (sheet.tilesOf.size > MOST_SYMBOLS) {
    return new Refusal(
      `That doesn't look like a maze: it has ${sheet.tilesOf.size} different symbols, such as ${culprit}. Send only the grid, with \`#\` for wall, a space or \`.\` for floor, \`S\` for the start and \`E\` for the exit.`,
    );
  }
  return new Doubt(
    `It isn't clear what ${culprit} means: besides its marks, the maze has ${nameSymbols(terrain)}. Use one symbol for wall and one for floor, with \`S\` for the start and \`E\` for the exit.`,
  );
}

export function findWalls(
  sheet: Sheet,
  legend: Legend,
  terrain: readonly string[],
  marks: Marks,
): readonly string[] | Refusal {
  if (legend.wall) {
    const present = legend.wall.filter((symbol) => sheet.tilesOf.has(symbol));
    if (present.length > 0) return present;
    return new Refusal(
      `The legend's wall is ${nameSymbols(legend.wall)}, but the maze has only ${nameSymbols([...sheet.tilesOf.keys()])}. Give the walls as the file has them.`,
    );
  }
  if (sheet.walls) return [...sheet.walls];

  const isPadded = !terrain.includes(' ') && sheet.symbols.includes(PADDING);
  const symbols = isPadded ? terrain.concat(' ') : terrain;
  if (symbols.length < 2) {
    return new Doubt(
      `A maze needs one symbol for wall and another for floor, and besides its marks this has ${symbols.length === 0 ? 'none' : `only ${nameSymbols(symbols)}`}. Draw the walls as \`#\` and the floor as \`.\`.`,
    );
  }
  const floor = findFloor(sheet, symbols, marks);
  if (floor !== undefined) return symbols.filter((symbol) => symbol !== floor);
  return new Doubt(
    `It isn't clear which of ${nameSymbols(symbols)} is the wall, since the border doesn't settle it. Draw the walls as \`#\` and the floor as \`.\`.`,
  );
}

export function countOnBorder(sheet: Sheet, symbol: string): number {
  return borderTiles(sheet).filter((tile) => sheet.symbols[tile] === symbol).length;
}

function findFloor(sheet: Sheet, symbols: readonly string[], marks: Marks): string | undefined {
  const usual = USUAL_FLOORS.find((symbol) => symbols.includes(symbol));
  if (usual) return usual;
  const [floor, rival] = symbols.filter(
    (symbol) => countOnBorder(sheet, symbol) <= MOST_FLOOR_ON_BORDER,
  );
  if (floor === undefined || rival !== undefined) return undefined;
  return mayBeInsideOut(sheet, floor, marks) ? undefined : floor;
}

/** In an open field with a few obstacles, it is the floor that makes the border. */
function mayBeInsideOut(sheet: Sheet, floor: string, { start, exits }: Marks): boolean {
  if (start === undefined) return false;
  const isFloor = (tile: Tile) => sheet.symbols[tile] === floor;
  if (!DIRECTIONS.some((way) => isFloor(beside(sheet, start, way) ?? start))) return true;

  const { width, height } = sheet;
  const hasRoute = (isWall: (tile: Tile) => boolean) =>
    shortestRoute(makeMaze({ width, height, start, exits, isWall })) !== null;
  // A closed border is a wall beyond doubt, even round an exit that can't be reached.
  const isClosed = countOnBorder(sheet, floor) === 0;
  return !isClosed && !hasRoute((tile) => !isFloor(tile)) && hasRoute(isFloor);
}
