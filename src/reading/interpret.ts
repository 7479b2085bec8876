import { type Maze, makeMaze, type PuzzleKind, type Tile } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import { asPuzzle } from '../engine/puzzles/as-puzzle.js';
import type { Draft } from './draft.js';
import { findEnds } from './ends.js';
import { checkHeader } from './header.js';
import type { Legend } from './legend.js';
import { checkPointers, findMarks, findPieces } from './marks.js';
import { checkBlankRows, checkHoles, checkShape } from './shape.js';
import { surveyOf } from './survey.js';
import { findWalls, isFloorSpace, refuseForeign } from './walls.js';

export interface Reading {
  readonly maze: Maze;
  /** As in the file: `#`, say, or `+-|` for a post-and-wall drawing. */
  readonly wallSymbols: string;
  /** `.` only if the file's floor is the dot. */
  readonly floorGlyph: ' ' | '.';
  /** True if the exit came from a mark or the legend, and not from a gap in the border. */
  readonly exitMarked: boolean;
}

/** What is known of a text, apart from the text. */
export interface Context {
  readonly legend: Legend;
  readonly kind?: PuzzleKind;
  /** False for the text of a message. */
  readonly isFile: boolean;
}

/** Decides what a grid of symbols means. */
export function interpret(draft: Draft, { legend, kind, isFile }: Context): Reading | Problem {
  const { sheet, header } = draft;
  const survey = surveyOf(sheet, legend, kind);
  // Foreign symbols come first, so that prose is not refused for its shape or its many starts.
  const fault =
    checkPointers(survey) ??
    refuseForeign(survey) ??
    checkShape(sheet, isFloorSpace(survey), isFile) ??
    checkHeader(header, sheet, legend);
  if (fault) return fault;

  const marks = findMarks(survey);
  if (marks instanceof Problem) return marks;
  const walls = findWalls(survey, marks);
  if (walls instanceof Problem) return walls;

  const wallSet = new Set(walls);
  const wallSymbols = walls.join('');
  const floorGlyph = survey.terrain.find((symbol) => !wallSet.has(symbol)) === '.' ? '.' : ' ';
  const isWall = (tile: Tile) => wallSet.has(sheet.symbols[tile] || ' ');
  const ends = findEnds(draft, { wallSymbols, floorGlyph, isWall }, marks);
  const endTiles = ends instanceof Problem ? undefined : [ends.start].concat(ends.exits);
  // A stray blank line or a short row makes gaps of its own, so it is the cause to name.
  const slip = checkBlankRows(sheet, isWall, endTiles ?? []) ?? checkHoles(sheet, isWall, endTiles);
  if (slip) return slip;
  if (ends instanceof Problem) return ends;

  const wallGlyph = wallSymbols === '|' ? '|' : '#';
  const plain = makeMaze({ ...sheet, ...ends, isWall, wallGlyph });
  const maze = kind ? asPuzzle(plain, kind, findPieces(survey)) : plain;
  if (maze instanceof Problem) return maze;
  return { maze, wallSymbols, floorGlyph, exitMarked: marks.exits.length > 0 };
}
