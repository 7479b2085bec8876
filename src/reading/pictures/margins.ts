import type { Grid, Tile } from '../../engine/maze/maze.js';
import type { Box } from './pixels.js';
import { shareOf } from './statistics.js';
import type { Plan } from './votes.js';

/** The tiles just inside a box of tiles, clockwise from the top left. */
export function ringOf({ width, height }: Grid, box?: Box): Tile[] {
  const { left, top, right, bottom } = box ?? { left: 0, top: 0, right: width, bottom: height };
  const [across, down, corner] = [right - left - 1, bottom - top - 1, top * width + left];
  return [
    ...lineOf(corner, 1, across),
    ...lineOf(corner + across, width, down),
    ...lineOf(corner + across + down * width, -1, across),
    ...lineOf(corner + down * width, -width, down),
  ];
}

export const hasDoor = (plan: Plan) => ringOf(plan).some((tile) => !plan.walls[tile]);

const lineOf = (first: Tile, step: number, length: number) =>
  Array.from({ length }, (_, at) => first + at * step);

/** In tiles: the box of the outermost rows and columns that are good parts floor. */
export function corridorsOf({ width, height, walls }: Plan): Box {
  const isOpen = (line: Tile[]) =>
    shareOf(line, (tile) => !walls[tile]) > Math.max(0.2, 2 / line.length);
  const rows = lineOf(0, width, height).map((first) => isOpen(lineOf(first, 1, width)));
  const columns = lineOf(0, 1, width).map((first) => isOpen(lineOf(first, width, height)));
  return {
    left: columns.indexOf(true),
    top: rows.indexOf(true),
    right: columns.lastIndexOf(true) + 1,
    bottom: rows.lastIndexOf(true) + 1,
  };
}

/** A margin in the walls' own colour looks like more wall, and would shut the doors. */
export function withoutMargins(plan: Plan): Plan {
  if (hasDoor(plan)) return plan;
  const { width, height, walls, ruling } = plan;
  const inner = corridorsOf(plan);
  const keptOf = (first: number, end: number, count: number, tilesOf: (line: number) => Tile[]) => {
    const isSolid = (line: number) => tilesOf(line).every((tile) => walls[tile]);
    const hasMargins = first > 1 && end < count - 1 && isSolid(first - 2) && isSolid(end + 1);
    return hasMargins && isSolid(0) && isSolid(count - 1) ? [first - 1, end + 1] : [0, count];
  };
  const [left = 0, right = 0] = keptOf(inner.left, inner.right, width, (x) =>
    lineOf(x, width, height),
  );
  const [top = 0, bottom = 0] = keptOf(inner.top, inner.bottom, height, (y) =>
    lineOf(y * width, 1, width),
  );
  if (left === 0 && top === 0) return plan;
  const kept = lineOf(top * width + left, width, bottom - top).flatMap((first) =>
    lineOf(first, 1, right - left),
  );
  const renumbered = new Map(kept.map((tile, at) => [tile, at]));
  const moved = (tiles: readonly Tile[]) => tiles.flatMap((tile) => renumbered.get(tile) ?? []);
  const [columns, rows] = [
    ruling.columns.slice(left, right + 1),
    ruling.rows.slice(top, bottom + 1),
  ];
  return {
    width: right - left,
    height: bottom - top,
    ruling: { ...ruling, columns, rows },
    walls: kept.map((tile) => walls[tile] === true),
    doubtful: moved(plan.doubtful),
    smudged: moved(plan.smudged),
  };
}
