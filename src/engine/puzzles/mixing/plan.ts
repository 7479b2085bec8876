import { type Grid, type Maze, makeMaze, type Piece, type Tile } from '../../maze/maze.js';
import { makePlainText } from '../../maze/plain-text.js';
import { KIND_OF_GLYPH, PIECES } from '../../parts/index.js';
import { puzzleOf } from '../pieces.js';

export const WALL = '#';
export const FLOOR = ' ';
export const ICE = PIECES.ice.glyph;

/** A puzzle as one glyph a tile, which is the easiest form to change. Its edge is left alone. */
export interface Plan extends Grid {
  readonly glyphs: readonly string[];
}

export function planOf(maze: Maze): Plan {
  const text = makePlainText({ ...maze, wallGlyph: WALL });
  return { width: maze.width, height: maze.height, glyphs: [...text.replaceAll('\n', '')] };
}

/** It is not checked, and knows no par. */
export function mazeOfPlan({ width, height, glyphs }: Plan): Maze {
  const pieces: Piece[] = [];
  const exits: Tile[] = [];
  glyphs.forEach((glyph, tile) => {
    if (glyph === WALL || glyph === FLOOR) return;
    const kind = KIND_OF_GLYPH.get(glyph);
    if (kind) pieces.push({ kind, tile });
    else if (glyph === 'E') exits.push(tile);
  });
  const isWall = (tile: Tile) => glyphs[tile] === WALL;
  return makeMaze({
    width,
    height,
    isWall,
    start: glyphs.indexOf('S'),
    exits,
    puzzle: puzzleOf(pieces),
  });
}

export function withGlyph({ width, height, glyphs }: Plan, tile: Tile, glyph: string): Plan {
  return { width, height, glyphs: glyphs.with(tile, glyph) };
}

/** Without each piece in turn that is one of several. Only loose ones: a hole needs its twin. */
export function withOnePieceFewer(plan: Plan): Plan[] {
  const { glyphs } = plan;
  return glyphs.flatMap((glyph, tile) => {
    const kind = KIND_OF_GLYPH.get(glyph);
    const isOneOfSeveral =
      kind && PIECES[kind].isLoose && glyphs.indexOf(glyph) < glyphs.lastIndexOf(glyph);
    return isOneOfSeveral ? [withGlyph(plan, tile, FLOOR)] : [];
  });
}

export function isInside({ width, height }: Grid, tile: Tile): boolean {
  const column = tile % width;
  return tile > width && tile < width * (height - 1) && column > 0 && column < width - 1;
}

/** Clockwise from above, for a tile that is inside. */
export function around({ width }: Grid, tile: Tile): Tile[] {
  return [tile - width, tile + 1, tile + width, tile - 1];
}

export function countAround(plan: Plan, tile: Tile, glyph: string): number {
  return around(plan, tile).filter((next) => plan.glyphs[next] === glyph).length;
}

/** No two walls near the tile touch only at a corner, which would look like a way through. */
export function isTidyAround({ width, glyphs }: Plan, tile: Tile): boolean {
  const isWall = (each: Tile) => glyphs[each] === WALL;
  return [tile, tile - 1, tile - width, tile - width - 1].every(
    (corner) =>
      isWall(corner) === isWall(corner + 1) ||
      isWall(corner) !== isWall(corner + width + 1) ||
      isWall(corner + 1) !== isWall(corner + width),
  );
}

/** With no more than one row or column of solid wall on each side. */
export function cropped(plan: Plan): Plan {
  const { width, glyphs } = plan;
  const open = [...glyphs.keys()].filter((tile) => glyphs[tile] !== WALL);
  const span = (lines: number[]) => (line: number) =>
    line >= Math.min(...lines) - 1 && line <= Math.max(...lines) + 1;
  const hasRow = span(open.map((tile) => Math.floor(tile / width)));
  const hasColumn = span(open.map((tile) => tile % width));
  const kept = glyphs.filter(
    (_, tile) => hasRow(Math.floor(tile / width)) && hasColumn(tile % width),
  );
  const keptWidth = [...Array(width).keys()].filter(hasColumn).length;
  return { width: keptWidth, height: kept.length / keptWidth, glyphs: kept };
}
