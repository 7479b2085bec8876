import { type Grid, type Maze, positionOf, type Tile } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import {
  FLOOR,
  ICE,
  isInside,
  type Plan,
  planOf,
  WALL,
  withGlyph,
} from '../puzzles/mixing/plan.js';
import { type Brush, EXIT, glyphOf, mostOf, nameOf, START } from './brushes.js';

/** The sides that a maker can ask for, border included. */
export const SIDES = { least: 7, most: 11 };

/** A walled room, with its start and its exit in opposite corners. */
export function room(side = SIDES.least): Plan {
  const grid = { width: side, height: side };
  const glyphs = Array.from({ length: side * side }, (_, tile) => blankAt(grid, tile));
  return { ...grid, glyphs: glyphs.with(side + 1, START).with(-side - 2, EXIT) };
}

/** An ice puzzle's start becomes dry. Par stays, as no best line comes back to the start. */
export function planFrom(maze: Maze): Plan {
  const plan = planOf(maze);
  if (maze.puzzle?.kind !== 'ice') return plan;
  return { ...plan, glyphs: plan.glyphs.map((glyph) => (glyph === FLOOR ? ICE : glyph)) };
}

export function makePlanText({ width, height, glyphs }: Plan): string {
  const row = (index: number) => glyphs.slice(index * width, (index + 1) * width).join('');
  return Array.from({ length: height }, (_, index) => row(index)).join('\n');
}

/** The inverse of `makePlanText`. People's text goes through `reading/drafts/` instead. */
export function parsePlanText(text: string): Plan {
  const rows = text.split('\n');
  const glyphs = [...rows.join('')];
  return { width: glyphs.length / rows.length, height: rows.length, glyphs };
}

export function isSamePlan(a: Plan, b: Plan): boolean {
  return makePlanText(a) === makePlanText(b);
}

export function countOf({ glyphs }: Plan, brush: Brush): number {
  return glyphs.filter((glyph) => glyph === glyphOf(brush)).length;
}

/** A start, a lone exit, or a piece of which there can be only one, moves to the tile. */
export function place(plan: Plan, tile: Tile, brush: Brush): Plan | Problem {
  const [glyph, count, most] = [glyphOf(brush), countOf(plan, brush), mostOf(brush)];
  if (plan.glyphs[tile] === glyph) return plan;
  if (count === 1 && (most === 1 || brush === 'exit')) {
    return withGlyph(withGlyph(plan, plan.glyphs.indexOf(glyph), FLOOR), tile, glyph);
  }
  if (count >= most) return new Problem('draft-limit', { name: nameOf(brush), most });
  return withGlyph(plan, tile, glyph);
}

/** Rows and columns come or go just inside the bottom and right edges. The start and an exit stay. */
export function resized(plan: Plan, side: number): Plan {
  if (isSamePlan(plan, room(plan.width))) return room(side);
  const grid = { width: side, height: side };
  const lineOf = (line: number, lines: number) => {
    if (line === side - 1) return lines - 1;
    return line < lines - 1 ? line : Number.NaN;
  };
  const glyphs = Array.from({ length: side * side }, (_, tile) => {
    const { row, column } = positionOf(grid, tile);
    const source = lineOf(row, plan.height) * plan.width + lineOf(column, plan.width);
    return plan.glyphs[source] ?? blankAt(grid, tile);
  });
  return [EXIT, START]
    .filter((end) => plan.glyphs.includes(end) && !glyphs.includes(end))
    .reduce((cut, end) => withGlyph(cut, lastFreeTile(cut), end), { ...grid, glyphs } as Plan);
}

/** Where the cursor hides nothing: the floor that is nearest the middle, if there is any. */
export function restingTile(plan: Plan): Tile {
  const away = (tile: Tile) => {
    const { row, column } = positionOf(plan, tile);
    const distance = Math.hypot(row - (plan.height - 1) / 2, column - (plan.width - 1) / 2);
    return plan.glyphs[tile] === FLOOR ? distance : distance + plan.glyphs.length;
  };
  return [...plan.glyphs.keys()].reduce((best, tile) => (away(tile) < away(best) ? tile : best));
}

function blankAt(grid: Grid, tile: Tile): string {
  return isInside(grid, tile) ? FLOOR : WALL;
}

function lastFreeTile({ glyphs }: Plan): Tile {
  const ground = glyphs.findLastIndex((glyph) => glyph === FLOOR || glyph === ICE);
  return ground >= 0 ? ground : glyphs.findLastIndex((glyph) => glyph !== START && glyph !== EXIT);
}
