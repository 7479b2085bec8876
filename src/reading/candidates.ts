import { isWall, positionOf, type Tile, tileAt } from '../engine/maze/maze.js';
import type { Draft } from './draft.js';
import type { Context } from './interpret.js';
import { canBeCopied, type Legend, type Pointer } from './legend.js';
import { type End, endsScorer, type Floor, floorOf, wallsScore } from './score.js';
import { countOf, type Sheet } from './sheet.js';
import { type Survey, surveyOf, tilesPointedAt } from './survey.js';

interface Candidate {
  /** With the wall and both ends. */
  readonly legend: Legend;
  readonly score: number;
}

type Role = 'start' | 'exit';

/** Walls are tried in every mix of this many of the commonest symbols. */
const MIXED_SYMBOLS = 4;
const MOST_ENDS = 5;
/** With more gaps than this, a border is no wall and its gaps are no doors. */
const MOST_DOORS = 6;
/** What each sign adds to the belief that a tile is an end. */
const BELIEF = {
  mark: 5,
  coordinates: 5,
  loneSymbol: 4,
  door: 2,
  trodden: 3,
  custom: 0.6,
  corner: 1,
};
/** Symbols that games and programs tend to use for one end and not the other. */
const CUSTOMS = { start: /[@*^2🐀🐁🐭🏃🚶🙂]/u, exit: /[$3!🧀🏁🚪🚩🎯]/u };

/** Every likely wall with every likely pair of ends, the most like a maze first. */
export function rankCandidates(
  { sheet, header, isUpwards }: Draft,
  { legend, kind }: Context,
): Candidate[] {
  const candidates = wallChoices(surveyOf(sheet, legend, kind)).flatMap((wall) => {
    const floor = floorOf(sheet, wall);
    const survey = surveyOf(sheet, { ...legend, wall }, kind);
    const exits = endChoices('exit', survey, floor, header.numbers);
    const walls = wallsScore(sheet, floor, wall);
    return endChoices('start', survey, floor, header.numbers).flatMap((start) => {
      const scoreTo = endsScorer(floor, start, isUpwards);
      return exits
        .filter(({ tiles }) => !tiles.includes(start.tiles[0] ?? 0))
        .map((exit) => ({
          legend: { ...survey.legend, start: start.pointer, exit: exit.pointer },
          score: walls + scoreTo(exit),
        }));
    });
  });
  return candidates.sort((a, b) => b.score - a.score);
}

function wallChoices({ sheet, legend, starts, exits, terrain }: Survey): (readonly string[])[] {
  if (legend.wall || sheet.walls) return [legend.wall ?? [...(sheet.walls ?? '')]];
  // A letter that is everywhere, such as T for tree, is no mark.
  const letters = [...starts, ...exits].filter((mark) => countOf(sheet, mark) > MOST_DOORS);
  const symbols = [...terrain, ...letters]
    .filter((symbol, at) => symbol !== ' ' && (at === 0 || countOf(sheet, symbol) > 1))
    .sort((a, b) => countOf(sheet, b) - countOf(sheet, a));
  const mixes = symbols
    .slice(0, MIXED_SYMBOLS)
    .reduce<string[][]>((all, symbol) => all.concat(all.map((mix) => [...mix, symbol])), [[]]);
  return [...mixes.slice(1), ...(symbols.length > MIXED_SYMBOLS ? [symbols] : [])];
}

function endChoices(role: Role, survey: Survey, floor: Floor, numbers: readonly number[]): End[] {
  const { sheet, legend } = survey;
  const given = legend[role];
  if (given) return [{ pointer: given, tiles: tilesPointedAt(sheet, given), belief: 0 }];

  const own = survey[`${role}s`].filter((mark) => countOf(sheet, mark) < floor.tiles.length / 2);
  const isOpen = (tile: Tile) => !isWall(floor.maze, tile);
  const beliefs = new Map<Tile, number>();
  const believe = (tiles: readonly Tile[], belief: number) => {
    for (const tile of tiles.filter(isOpen).slice(0, MOST_DOORS)) {
      beliefs.set(tile, (beliefs.get(tile) ?? 0) + belief);
    }
  };

  for (const mark of own) believe(tilesPointedAt(sheet, mark), BELIEF.mark);
  const terrain = survey.terrain.filter((symbol) => !legend.wall?.includes(symbol));
  for (const symbol of terrain.filter((each) => each !== ' ' && countOf(sheet, each) === 1)) {
    const custom = Number(CUSTOMS[role].test(symbol)) * BELIEF.custom;
    believe(tilesPointedAt(sheet, symbol), BELIEF.loneSymbol + custom);
  }
  believe(tilesInHeader(role, sheet, numbers), BELIEF.coordinates);
  const gaps = sheet.border.filter(isOpen);
  const doors = gaps.length > Math.min(MOST_DOORS, sheet.border.length / 3) ? [] : gaps;
  believe(doors, BELIEF.door);
  // A trail or a route that is drawn in goes through the doors that are ends.
  const trails = terrain.slice(1).filter((symbol) => symbol !== ' ' && countOf(sheet, symbol) > 1);
  const trodden = doors.filter((tile) => trails.includes(sheet.symbols[tile] ?? ''));
  believe(trodden, BELIEF.trodden);
  believe(role === 'start' ? floor.tiles.slice(0, 1) : floor.tiles.slice(-1), 0);
  believe([role === 'start' ? 0 : sheet.symbols.length - 1], BELIEF.corner);

  return [...beliefs]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_ENDS)
    .map(([tile, belief]) => {
      const symbol = sheet.symbols[tile] ?? '';
      const isOwn = countOf(sheet, symbol) === 1 || (role === 'exit' && own.includes(symbol));
      const isNamed = isOwn && symbol !== ' ' && canBeCopied(symbol);
      const pointer: Pointer = isNamed ? symbol : positionOf(sheet, tile);
      return { pointer, tiles: tilesPointedAt(sheet, pointer), belief };
    });
}

/** The last two pairs of numbers, counted from 0. Files differ on every order in them. */
function tilesInHeader(role: Role, sheet: Sheet, numbers: readonly number[]): Tile[] {
  if (numbers.length < 4) return [];
  const pairs = [numbers.slice(-4, -2), numbers.slice(-2)];
  return (role === 'start' ? pairs : pairs.reverse())
    .flatMap(([a = 0, b = 0]) => [tileAt(sheet, a, b), a === b ? undefined : tileAt(sheet, b, a)])
    .filter((tile) => tile !== undefined);
}
