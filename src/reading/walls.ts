import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, isWall, type Maze, makeMaze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { Problem } from '../engine/phrase.js';
import type { Ends } from './ends.js';
import { countOf, nameTile, PADDING, type Sheet } from './sheet.js';
import type { Survey } from './survey.js';
import { Doubt, nameSymbols } from './wording.js';

/** In order of precedence. */
const USUAL_FLOORS = [' ', '.'];
/** Text with more symbols than this is prose or a picture, and no legend would help. */
const MOST_SYMBOLS = 12;
/** The floor reaches the border only at the way in and the way out. */
const MOST_FLOOR_ON_BORDER = 2;

export function refuseForeign({ sheet, legend, terrain, marks }: Survey): Problem | undefined {
  const twin = twinIn(terrain);
  // A lone X among x's could be the end that is missing.
  const mayBeEnd = twin && countOf(sheet, twin) === 1 && marks.exit.length !== marks.start.length;
  const known = sheet.walls?.concat(' ') ?? terrain.slice(0, twin && !mayBeEnd ? 3 : 2);
  const foreign = new Set(terrain.filter((symbol) => !known.includes(symbol)));
  const tile = sheet.symbols.findIndex((symbol) => foreign.has(symbol));
  if (legend.wall || tile < 0) return undefined;
  const [culprit, count] = [nameTile(sheet, tile), sheet.tilesOf.size];
  return count - (sheet.walls?.length ?? 0) > MOST_SYMBOLS
    ? new Problem('reading-not-a-maze', { count, culprit })
    : new Doubt('reading-foreign', { culprit, symbols: nameSymbols(terrain) });
}

export function findWalls(survey: Survey, ends: Ends): string[] | Problem {
  const { sheet, legend, terrain, pieces } = survey;
  if (legend.wall) {
    const present = legend.wall.filter((symbol) => sheet.tilesOf.has(symbol));
    const [walls, symbols] = [nameSymbols(legend.wall), nameSymbols([...sheet.tilesOf.keys()])];
    return present.length > 0 ? present : new Problem('legend-absent-wall', { walls, symbols });
  }
  if (sheet.walls) return [...sheet.walls];

  const symbols = [...new Set(sheet.symbols.includes(PADDING) ? [...terrain, ' '] : terrain)];
  const named = nameSymbols(symbols);
  // Pieces may take up all of a puzzle's floor, and it may have no wall.
  if (pieces[0] && symbols.length < 2) return symbols.filter((it) => !USUAL_FLOORS.includes(it));
  if (symbols.length === 0) return new Doubt('reading-only-marks');
  if (symbols.length === 1) return new Doubt('reading-one-symbol', { symbol: named });
  const twin = twinIn(symbols);
  const pair = symbols.filter((symbol) => symbol !== twin);
  const floor = USUAL_FLOORS.find((usual) => pair.includes(usual)) ?? enclosed(sheet, pair, ends);
  if (floor === undefined) return new Doubt('reading-which-wall', { symbols: named });
  return symbols.filter((symbol) => (twin ? !isSameLetter(symbol, floor) : symbol !== floor));
}

/** The other case of the wall's letter may be a route drawn in, if it leaves no way through. */
export function checkTwin({ sheet, legend, terrain }: Survey, maze: Maze): Problem | undefined {
  const twin = legend.wall || maze.exits.length === 0 ? undefined : twinIn(terrain);
  if (!twin || shortestSteps(maze) !== null) return undefined;
  const culprit = nameTile(sheet, sheet.symbols.indexOf(twin));
  return new Doubt('reading-foreign', { culprit, symbols: nameSymbols(terrain) });
}

/** An end that is marked in place of an underscore may have a wall under it, or may not. */
export function withHiddenWalls({ sheet, legend }: Survey, maze: Maze): Maze | Problem {
  if (!sheet.hidesWalls) return maze;
  const isInRoom = (tile: Tile) => Object.values(positionOf(sheet, tile)).every((at) => at % 2);
  const hides = (tile: Tile) => isInRoom(tile) && sheet.symbols[tile] !== ' ';
  const [start, exit] = [[maze.start].filter(hides), maze.exits.filter(hides)];
  const choices = { both: [...start, ...exit], start, exit, none: [] as Tile[] };
  const readings = Object.entries(choices).map(([under, ends]) => {
    const isShut = (tile: Tile) => isWall(maze, tile) || ends.includes(tile - maze.width);
    return { under, ends, maze: makeMaze({ ...maze, isWall: isShut }) };
  });
  if (legend.under) return readings.find(({ under }) => under === legend.under)?.maze ?? maze;
  // For each length of route, the reading that adds the fewest walls.
  const byRoute = new Map(readings.map((each) => [shortestSteps(each.maze), each]));
  const rivals = [...byRoute].flatMap(([steps, each]) => (steps === null ? [] : each));
  const mark = nameTile(sheet, rivals[0]?.ends[0] ?? 0);
  const doubt = new Doubt('reading-hidden-wall', { mark });
  doubt.cures = rivals.map(({ under }) => ({ ...legend, under }));
  return rivals.length > 1 ? doubt : maze;
}

const isSameLetter = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Of three symbols, the rarer case of a letter that comes in both, as spreadsheets capitalise. */
function twinIn(terrain: readonly string[]): string | undefined {
  const isTwin = (a: string, at: number) => terrain.slice(0, at).some((b) => isSameLetter(a, b));
  return terrain.length === 3 ? terrain.find(isTwin) : undefined;
}

/** The symbol that the other walls in, if there is no doubt of it. */
function enclosed(sheet: Sheet, pair: string[], { start, exits }: Ends): string | undefined {
  const onBorder = (symbol: string) =>
    sheet.border.filter((tile) => sheet.symbols[tile] === symbol).length;
  const [floor, rival] = pair.filter((symbol) => onBorder(symbol) <= MOST_FLOOR_ON_BORDER);
  if (floor === undefined || rival !== undefined) return undefined;
  if (start === undefined) return floor;
  const isFloor = (tile: Tile) => sheet.symbols[tile] === floor;
  if (!DIRECTIONS.some((way) => isFloor(beside(sheet, start, way) ?? start))) return undefined;

  // In an open field with a few obstacles, it is the floor that makes the border.
  const hasRoute = (isWall: (tile: Tile) => boolean) =>
    shortestSteps(makeMaze({ ...sheet, start, exits, isWall })) !== null;
  const isField = onBorder(floor) > 0 && !hasRoute((tile) => !isFloor(tile)) && hasRoute(isFloor);
  return isField ? undefined : floor;
}
