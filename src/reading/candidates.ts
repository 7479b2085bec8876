import { makeMaze, positionOf, type Tile, tileAt } from '../engine/maze/maze.js';
import { stepsFrom } from '../engine/maze/routes.js';
import { type Context, canBeCopied, type Legend } from './legend.js';
import { countOf, type Sheet, tilesAt } from './sheet.js';
import { type Survey, surveyOf } from './survey.js';

/** Walls are tried in every mix of this many of the commonest symbols. */
const MIXED_SYMBOLS = 4;
const MOST_ENDS = 5;
/** With more gaps than this, a border is no wall and its gaps are no doors. */
const MOST_DOORS = 6;
/** A candidate that scores this far below the best is not worth a look. */
const MARGIN = 5;
/** Symbols that games and programs tend to use for one end and not the other. */
const CUSTOMS = { start: /[@*^2🐀🐁🐭🏃🚶🙂]/u, exit: /[$3!🧀🏁🚪🚩🎯]/u };
/** Each multiplies a measure from 0 to 1. */
const WALL_WEIGHT = { corridors: 2, balanced: 3, walledIn: 2 };
const END_WEIGHT = { connected: 3, solvable: 3, long: 2, inOrder: 0.3 };
/** How much custom speaks for a symbol as the wall. */
const AS_WALL: Readonly<Record<string, number>> = { '#': 3, '█': 3, '|': 3, '1': 0.3, '.': -3 };

/** Every likely wall with every likely pair of ends, the most like a maze first. */
export function rankLegends(sheet: Sheet, context: Context): Legend[] {
  const candidates = likelyWalls(surveyOf(sheet, context)).flatMap((wall) =>
    scoreEnds(surveyOf(sheet, { ...context, legend: { ...context.legend, wall } }), wall),
  );
  const [best] = candidates.sort((a, b) => b.score - a.score);
  const near = candidates.filter(({ score }) => best && score >= best.score - MARGIN);
  return near.map(({ legend }) => legend);
}

/** How much each likely pair of ends makes a maze of these walls. */
function scoreEnds(survey: Survey, wall: readonly string[]) {
  const { sheet, legend } = survey;
  const { width, height, border, symbols, isUpwards } = sheet;
  const isWall = (tile: Tile) => wall.includes(symbols[tile] ?? '');
  const floor = [...symbols.keys()].filter((tile) => !isWall(tile));
  const maze = makeMaze({ width, height, isWall, start: floor[0] ?? 0, exits: [] });
  const isInRoom = (tile: Tile) =>
    (tile + 1) % width > 0 &&
    tile < width * (height - 1) &&
    ![1, width, width + 1].some((step) => isWall(tile + step));
  const orderOf = (tile = 0) => {
    const { row, column } = positionOf(sheet, tile);
    return isUpwards ? -row : row + column;
  };
  const ofWalls =
    WALL_WEIGHT.corridors * (1 - floor.filter(isInRoom).length / floor.length) +
    WALL_WEIGHT.balanced * (1 - Math.abs((2 * floor.length) / symbols.length - 1)) +
    WALL_WEIGHT.walledIn * (border.filter(isWall).length / border.length) +
    wall.reduce((sum, symbol) => sum + (AS_WALL[symbol] ?? 0), 0);

  const exits = likelyEnds('exit', survey, floor);
  return likelyEnds('start', survey, floor).flatMap((start) => {
    const steps = stepsFrom(maze, start.tiles.slice(0, 1));
    const reached = steps.filter((step) => step >= 0).length;
    const ofStart = start.belief + END_WEIGHT.connected * (reached / floor.length);
    const others = exits.filter(({ tiles }) => !tiles.includes(start.tiles[0] ?? 0));
    return others.map(({ pointer: exit, tiles, belief }) => {
      const routes = tiles.map((tile) => steps[tile] ?? -1).filter((step) => step >= 0);
      const long = routes.reduce((least, step) => Math.min(least, step / (width + height - 2)), 1);
      const ofRoute = routes.length > 0 ? END_WEIGHT.solvable + END_WEIGHT.long * long : 0;
      const isInOrder = orderOf(start.tiles[0]) < orderOf(tiles[0]);
      const score = ofWalls + ofStart + ofRoute + (belief + END_WEIGHT.inOrder * Number(isInOrder));
      return { legend: { ...legend, start: start.pointer, exit }, score };
    });
  });
}

function likelyWalls({ sheet, legend, marks, terrain }: Survey): (readonly string[])[] {
  const known = legend.wall ?? sheet.walls;
  if (known) return [known];
  // A letter that is everywhere, such as T for tree, is no mark.
  const letters = [...marks.start, ...marks.exit].filter((it) => countOf(sheet, it) > MOST_DOORS);
  const symbols = [...terrain, ...letters]
    .filter((symbol, at) => symbol !== ' ' && (at === 0 || countOf(sheet, symbol) > 1))
    .sort((a, b) => countOf(sheet, b) - countOf(sheet, a));
  const mixes = symbols
    .slice(0, MIXED_SYMBOLS)
    .reduce<string[][]>((all, symbol) => all.concat(all.map((mix) => [...mix, symbol])), [[]]);
  return [...mixes.slice(1), ...(symbols.length > MIXED_SYMBOLS ? [symbols] : [])];
}

function likelyEnds(end: 'start' | 'exit', survey: Survey, floor: readonly Tile[]) {
  const { sheet, legend, terrain } = survey;
  const given = legend[end];
  if (given) return [{ pointer: given, tiles: tilesAt(sheet, given), belief: 0 }];

  const symbolAt = (tile: Tile) => sheet.symbols[tile] ?? '';
  const isOpen = (tile: Tile) => !legend.wall?.includes(symbolAt(tile));
  const tilesOf = (symbols: string[]) => symbols.flatMap((symbol) => tilesAt(sheet, symbol));
  const marks = survey.marks[end].filter((mark) => countOf(sheet, mark) < floor.length / 2);
  const lone = terrain.filter((symbol) => symbol !== ' ' && countOf(sheet, symbol) === 1);
  const trails = terrain.slice(1).filter((symbol) => symbol !== ' ' && !lone.includes(symbol));
  const gaps = sheet.border.filter(isOpen);
  const doors = gaps.length > Math.min(MOST_DOORS, sheet.border.length / 3) ? [] : gaps;
  // Each sign of an end, with what it adds to the belief that one is there.
  const signs: [belief: number, tiles: Tile[]][] = [
    [5, tilesOf(marks)],
    [4, tilesOf(lone)],
    [0.6, tilesOf(lone.filter((symbol) => CUSTOMS[end].test(symbol)))],
    [5, tilesInHeader(sheet, end)],
    [2, doors],
    // A trail or a route that is drawn in goes through the doors that are ends.
    [3.2, doors.filter((tile) => trails.includes(symbolAt(tile)))],
    // Failing all else, the first and the last floor, which count for more in the very corners.
    [0, end === 'start' ? floor.slice(0, 1) : floor.slice(-1)],
    [1, [end === 'start' ? 0 : sheet.symbols.length - 1]],
  ];
  const beliefs = new Map<Tile, number>();
  for (const [belief, tiles] of signs) {
    for (const tile of tiles.filter(isOpen)) beliefs.set(tile, (beliefs.get(tile) ?? 0) + belief);
  }

  const likeliest = [...beliefs].sort(([, a], [, b]) => b - a).slice(0, MOST_ENDS);
  return likeliest.map(([tile, belief]) => {
    const symbol = symbolAt(tile);
    const isOwn = countOf(sheet, symbol) === 1 || (end === 'exit' && marks.includes(symbol));
    const pointer =
      isOwn && symbol !== ' ' && canBeCopied(symbol) ? symbol : positionOf(sheet, tile);
    return { pointer, tiles: tilesAt(sheet, pointer), belief };
  });
}

/** Where the last two pairs of numbers may point, counted from 0. Files differ on every order. */
function tilesInHeader(sheet: Sheet, end: 'start' | 'exit'): Tile[] {
  const numbers = sheet.header.length < 4 ? [] : sheet.header.map(({ text }) => Number(text));
  const pairs = [numbers.slice(-4, -2), numbers.slice(-2)];
  const ordered = end === 'start' ? pairs : pairs.reverse();
  const tiles = ordered.flatMap(([a = -1, b = -1]) => [tileAt(sheet, a, b), tileAt(sheet, b, a)]);
  return [...new Set(tiles)].filter((tile) => tile !== undefined);
}
