import { positionOf, type Tile } from '../../engine/maze/maze.js';
import { ringOf } from './margins.js';
import type { Mark } from './marks.js';
import type { Plan } from './votes.js';

export type Pair = readonly [start: Tile, exit: Tile];

export interface LikelyEnds {
  /** The likeliest first. */
  readonly pairs: readonly Pair[];
  /** Whether the picture shows two ends and no more. Which of them is the start may be unknown. */
  readonly areClear: boolean;
}

/** With more than this, gaps are no doors and dots are decoration. */
const MOST_OF_A_KIND = 6;
/** In tiles. A mark this near a door means that door. */
const NEAR = 2;

/** Dots come first, then doors, then letters, and failing all those the corners. */
export function likelyEnds(plan: Plan, marks: readonly Mark[]): LikelyEnds {
  const few = (tiles: Tile[]) => (tiles.length > MOST_OF_A_KIND ? [] : tiles);
  const isNear = (a: Tile, b: Tile) => distance(plan, a, b) <= NEAR;
  const doors = few(doorsOf(plan));
  const isPointer = ({ tile, isOutside, isArrow }: Mark) =>
    isOutside || (isArrow && doors.some((door) => isNear(tile, door)));
  const dots = few([...new Set(marks.filter((it) => !isPointer(it)).map((it) => it.tile))]);
  const isPointedAt = (door: Tile) => marks.some(({ tile }) => isNear(tile, door));
  const otherDoors = doors
    .filter((door) => !dots.some((dot) => isNear(dot, door)))
    .sort((a, b) => Number(isPointedAt(b)) - Number(isPointedAt(a)));
  const shown = [...dots, ...otherDoors];
  const letters = shown.length < 2 ? few([...plan.smudged]) : [];
  const corners = [plan.walls.indexOf(false), plan.walls.lastIndexOf(false)];
  const signs = [...shown, ...letters];
  const far = (tile: Tile) => -distance(plan, tile, signs[0] ?? tile);
  const ends = signs.length < 2 ? [...signs, ...corners.sort((a, b) => far(a) - far(b))] : signs;

  const inOrder = ([a, b]: Pair): Pair => {
    const greenness = (end: Tile) => marks.find(({ tile }) => isNear(tile, end))?.greenness ?? 0;
    const rank = (end: Tile) => (end % plan.width === 0 ? -1 : end);
    const byColour = Math.round((greenness(b) - greenness(a)) / 60);
    return (byColour || rank(a) - rank(b)) > 0 ? [b, a] : [a, b];
  };
  const kinds = [dots, doors].filter((tiles) => tiles.length === 2 && shown.length > 2);
  const pairs = [...kinds, [...new Set(ends)]].flatMap(pairsOf).map(inOrder);
  return { pairs, areClear: shown.length === 2 };
}

function pairsOf(tiles: readonly Tile[]): Pair[] {
  return tiles.flatMap((exit, at) => tiles.slice(0, at).map((start): Pair => [start, exit]));
}

function distance(plan: Plan, a: Tile, b: Tile): number {
  const [from, to] = [positionOf(plan, a), positionOf(plan, b)];
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** The middle of each gap in the outer wall. */
function doorsOf(plan: Plan): Tile[] {
  const ring = ringOf(plan);
  const firstWall = Math.max(
    0,
    ring.findIndex((tile) => plan.walls[tile]),
  );
  const gaps: Tile[][] = [[]];
  for (const tile of [...ring.slice(firstWall), ...ring.slice(0, firstWall)]) {
    if (plan.walls[tile]) gaps.push([]);
    else gaps.at(-1)?.push(tile);
  }
  return gaps.flatMap((gap) => gap[Math.floor((gap.length - 1) / 2)] ?? []);
}
