import { positionOf, type Tile, tileAt } from '../engine/maze/maze.js';
import { type Context, canBeCopied, type Legend } from './legend.js';
import { type End, scorer } from './score.js';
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

/** Every likely wall with every likely pair of ends, the most like a maze first. */
export function rankLegends(sheet: Sheet, context: Context): Legend[] {
  const candidates = likelyWalls(surveyOf(sheet, context)).flatMap((wall) => {
    const survey = surveyOf(sheet, { ...context, legend: { ...context.legend, wall } });
    const floor = [...sheet.symbols.keys()].filter((at) => !wall.includes(sheet.symbols[at] ?? ''));
    const scoreFrom = scorer(sheet, wall, floor);
    const exits = likelyEnds('exit', survey, floor);
    return likelyEnds('start', survey, floor).flatMap((start) => {
      const scoreTo = scoreFrom(start);
      const others = exits.filter(({ tiles }) => !tiles.includes(start.tiles[0] ?? 0));
      return others.map((exit) => ({
        legend: { ...survey.legend, start: start.pointer, exit: exit.pointer },
        score: scoreTo(exit),
      }));
    });
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  const near = candidates.filter(({ score }) => best && score >= best.score - MARGIN);
  return near.map(({ legend }) => legend);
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

function likelyEnds(end: 'start' | 'exit', survey: Survey, floor: readonly Tile[]): End[] {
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
