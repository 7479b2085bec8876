import { DIRECTIONS } from '../engine/maze/direction.js';
import { beside, type Maze, type Tile } from '../engine/maze/maze.js';
import { Problem, phrase } from '../engine/phrase.js';
import type { Draft } from './draft.js';
import type { Marks } from './marks.js';
import { placeOf, type Sheet } from './sheet.js';
import { Doubt } from './wording.js';

interface Terrain {
  readonly wallSymbols: string;
  readonly floorGlyph: ' ' | '.';
  readonly isWall: (tile: Tile) => boolean;
}

/** Finds in the border whichever ends have no mark. */
export function findEnds(
  { sheet, isUpwards }: Draft,
  terrain: Terrain,
  marks: Marks,
): Pick<Maze, 'start' | 'exits'> | Problem {
  const { wallSymbols, floorGlyph, isWall } = terrain;
  const walled = [marks.start ?? [], marks.exits].flat().find(isWall);
  if (walled !== undefined) return new Problem('legend-on-wall', { place: placeOf(sheet, walled) });
  const { start, exits } = wallSymbols === '|' ? withBarEnds(sheet, terrain, marks) : marks;
  if (start !== undefined && exits.length > 0) return { start, exits };

  const marked = new Set([start ?? [], exits].flat());
  const gaps = sheet.border.filter((tile) => !isWall(tile) && !marked.has(tile));
  const missing = start !== undefined ? 'exit' : exits.length > 0 ? 'start' : 'both';
  const doubt = (code: string) => {
    const found = phrase(code, { count: gaps.length, place: placeOf(sheet, gaps[0] ?? 0) });
    return new Doubt(`reading-unmarked-${missing}`, { gaps: found });
  };
  const isOnLeft = (tile: Tile) => Number(tile % sheet.width === 0);
  const [from, ...to] = [start ?? [], gaps.toSorted((a, b) => isOnLeft(b) - isOnLeft(a))].flat();
  if (from === undefined) return doubt('reading-no-gap');

  const mayLackExit = start !== undefined || (wallSymbols === '#' && floorGlyph === '.');
  const wanted = missing === 'both' ? 2 : 1;
  if (gaps.length > wanted || (gaps.length < wanted && !mayLackExit)) return doubt('reading-gaps');
  // A gap beside the other end is more likely the rest of a wide door.
  const ends = new Set<Tile | undefined>([...marked, ...gaps]);
  const isWide = (gap: Tile) => DIRECTIONS.some((way) => ends.has(beside(sheet, gap, way)));
  if (gaps.some(isWide)) return doubt('reading-wide-door');
  if (gaps.length === 2 && isUpwards) return doubt('reading-gaps');
  return { start: from, exits: exits.concat(to) };
}

/** Mazes with `|` walls have customary ends, near the top left and the bottom right. */
function withBarEnds({ width, height }: Sheet, { isWall }: Terrain, marks: Marks): Marks {
  const isFree = (tile: Tile) => !isWall(tile) && !marks.exits.includes(tile);
  const start = marks.start ?? [width].find(isFree);
  const exit = width * (height - 1) - 1;
  const usesExit = marks.exits.length === 0 && isFree(exit) && exit !== start;
  return { start, exits: usesExit ? [exit] : marks.exits };
}
