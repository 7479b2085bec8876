import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, type Tile } from '../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import type { Marks } from './marks.js';
import { borderTiles, placeOf, type Sheet } from './sheet.js';
import { Doubt } from './wording.js';

export interface Ends {
  readonly start: Tile;
  readonly exits: readonly Tile[];
}

export interface Terrain {
  readonly wallSymbols: string;
  readonly floorGlyph: ' ' | '.';
  readonly isWall: (tile: Tile) => boolean;
}

/** Finds in the border whichever ends have no mark. */
export function findEnds(sheet: Sheet, terrain: Terrain, marks: Marks): Ends | Problem {
  const walled = [marks.start]
    .concat(marks.exits)
    .find((tile) => tile !== undefined && terrain.isWall(tile));
  if (walled !== undefined) {
    return new Problem('legend-on-wall', { place: placeOf(sheet, walled) });
  }
  const { start, exits } = terrain.wallSymbols === '|' ? withBarEnds(sheet, terrain, marks) : marks;
  if (start !== undefined && exits.length > 0) return { start, exits };

  const taken = new Set([start].concat(exits));
  const gaps = borderTiles(sheet).filter((tile) => !terrain.isWall(tile) && !taken.has(tile));
  const [gap, secondGap] = gaps;
  // A gap beside a mark is more likely the rest of a wide door than the other end.
  const isLone = gap !== undefined && gaps.length === 1 && !touches(sheet, gap, taken);
  if (start !== undefined) {
    return isLone || gaps.length === 0 ? { start, exits: gaps } : unmarked(sheet, 'exit', gaps);
  }
  if (exits.length > 0) return isLone ? { start: gap, exits } : unmarked(sheet, 'start', gaps);

  if (isLone && terrain.wallSymbols === '#' && terrain.floorGlyph === '.') {
    return { start: gap, exits: [] };
  }
  const isPair = gap !== undefined && secondGap !== undefined && gaps.length === 2;
  if (!isPair || touches(sheet, gap, new Set([secondGap]))) return unmarked(sheet, 'both', gaps);
  const isOnLeft = (tile: Tile) => tile % sheet.width === 0;
  return isOnLeft(secondGap) && !isOnLeft(gap)
    ? { start: secondGap, exits: [gap] }
    : { start: gap, exits: [secondGap] };
}

/** Mazes with `|` walls have customary ends, near the top left and the bottom right. */
function withBarEnds({ width, height }: Sheet, { isWall }: Terrain, marks: Marks): Marks {
  const isFree = (tile: Tile) => !isWall(tile) && !marks.exits.includes(tile);
  const start = marks.start ?? [width].find(isFree);
  const exit = width * (height - 1) - 1;
  const usesExit = marks.exits.length === 0 && isFree(exit) && exit !== start;
  return { start, exits: usesExit ? [exit] : marks.exits };
}

function touches(sheet: Sheet, tile: Tile, others: ReadonlySet<Tile | undefined>): boolean {
  const neighbours = DIRECTIONS.map((way) => beside(sheet, tile, way));
  return neighbours.some((next) => next !== undefined && others.has(next));
}

type Missing = 'start' | 'exit' | 'both';

function unmarked(sheet: Sheet, missing: Missing, gaps: readonly Tile[]): Doubt {
  return new Doubt(`reading-unmarked-${missing}`, { gaps: describeGaps(sheet, gaps, missing) });
}

function describeGaps(sheet: Sheet, gaps: readonly Tile[], missing: Missing): Phrase {
  const [first] = gaps;
  if (first === undefined) return phrase('reading-no-gap');
  const isEnough = gaps.length === (missing === 'both' ? 2 : 1);
  const args = { count: gaps.length, place: placeOf(sheet, first) };
  return phrase(isEnough ? 'reading-wide-door' : 'reading-gaps', args);
}
