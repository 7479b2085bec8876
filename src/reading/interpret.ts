import { type Maze, makeMaze, type Tile } from '../engine/maze/maze.js';
import { Refusal } from '../refusal.js';
import { findEnds } from './ends.js';
import { checkHeader, type Header } from './header.js';
import type { Legend } from './legend.js';
import { checkPointers, findMarkSymbols, findMarks } from './marks.js';
import { checkBlankRows, checkShape } from './shape.js';
import type { Sheet } from './sheet.js';
import { findWalls, isFloorSpace, refuseForeign, terrainOf } from './walls.js';

export interface Reading {
  readonly maze: Maze;
  /** As in the file: `#`, say, or `+-|` for a post-and-wall drawing. */
  readonly wallSymbols: string;
  /** `.` only if the file's floor is the dot. */
  readonly floorGlyph: ' ' | '.';
  /** True if the exit came from a mark or the legend, and not from a gap in the border. */
  readonly exitMarked: boolean;
}

/** Decides what a grid of symbols means. */
export function interpret(sheet: Sheet, header: Header, legend: Legend): Reading | Refusal {
  const markSymbols = findMarkSymbols(sheet, legend);
  const symbols = terrainOf(sheet, legend, markSymbols);
  // Foreign symbols come first, so that prose is not refused for its shape or its many starts.
  const fault =
    checkPointers(sheet, legend) ??
    (legend.wall ? undefined : refuseForeign(sheet, symbols)) ??
    checkShape(sheet, isFloorSpace(symbols, legend)) ??
    checkHeader(header, sheet, legend);
  if (fault) return fault;

  const marks = findMarks(sheet, legend, markSymbols);
  if (marks instanceof Refusal) return marks;
  const walls = findWalls(sheet, legend, symbols, marks);
  if (walls instanceof Refusal) return walls;

  const wallSet = new Set(walls);
  const wallSymbols = walls.join('');
  const floorGlyph = symbols.find((symbol) => !wallSet.has(symbol)) === '.' ? '.' : ' ';
  const isWall = (tile: Tile) => wallSet.has(sheet.symbols[tile] || ' ');
  const ends = findEnds(sheet, { wallSymbols, floorGlyph, isWall }, marks);
  const endTiles = ends instanceof Refusal ? [] : [ends.start].concat(ends.exits);
  // A stray blank line makes gaps of its own, so it is the cause to name.
  const blankRow = checkBlankRows(sheet, isWall, endTiles);
  if (blankRow) return blankRow;
  if (ends instanceof Refusal) return ends;

  const { width, height } = sheet;
  const wallGlyph = wallSymbols === '|' ? '|' : '#';
  const maze = makeMaze({ width, height, isWall, wallGlyph, ...ends });
  return { maze, wallSymbols, floorGlyph, exitMarked: marks.exits.length > 0 };
}
