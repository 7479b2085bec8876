import { type Maze, makeMaze, type Tile } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import { asPuzzle } from '../engine/puzzles/as-puzzle.js';
import { checkLegend, findEnds, markedEnds } from './ends.js';
import type { Context } from './legend.js';
import { checkBlankRows, checkHeader, checkHoles, checkShape } from './shape.js';
import type { Sheet } from './sheet.js';
import { looksLikePuzzle, surveyOf } from './survey.js';
import { checkTwin, findWalls, refuseForeign, withHiddenWalls } from './walls.js';
import { Doubt } from './wording.js';

export interface Reading {
  readonly maze: Maze;
  /** As in the file: `#`, say, or `+-|` for a post-and-wall drawing. */
  readonly wallSymbols: string;
  /** `.` only if the file's floor is the dot. */
  readonly floorGlyph: ' ' | '.';
  /** True if the exit came from a mark or the legend, and not from a gap in the border. */
  readonly exitMarked: boolean;
  /** A picture has no symbols, so those above only say how to write it out. */
  readonly isPicture?: boolean;
}

/** Decides what a grid of symbols means. What reads as a plain maze is one, whatever its symbols. */
export function interpret(sheet: Sheet, context: Context): Reading | Problem {
  const plain = read(sheet, context);
  if (!(plain instanceof Problem) || !looksLikePuzzle(sheet, context)) return plain;
  const legend = { wall: ['#'], ...context.legend };
  const puzzle = read(sheet, { ...context, legend, kind: 'mix' });
  // What is far too much for a puzzle may be a plain maze with decoration.
  const isTooMuch = puzzle instanceof Problem && /^puzzle-too-(?:many|big)$/.test(puzzle.code);
  return isTooMuch ? new Doubt(puzzle.code, puzzle.args) : puzzle;
}

function read(sheet: Sheet, context: Context): Reading | Problem {
  const { kind, legend } = context;
  const isTooSmall = sheet.width < 2 || (sheet.height < 2 && kind !== 'mix');
  if (isTooSmall) return new Problem('reading-too-small');
  const survey = surveyOf(sheet, context);
  // Foreign symbols come early, so that prose is not refused for its shape or its many starts.
  const fault = checkLegend(survey) ?? refuseForeign(survey) ?? checkShape(survey);
  const marked = fault ?? checkHeader(survey) ?? markedEnds(survey);
  if (marked instanceof Problem) return marked;
  const walls = findWalls(survey, marked);
  if (walls instanceof Problem) return walls;

  const wallSymbols = walls.join('');
  const floorGlyph = survey.terrain.find((symbol) => !walls.includes(symbol)) === '.' ? '.' : ' ';
  const isWall = (tile: Tile) => walls.includes(sheet.symbols[tile] || ' ');
  const ends = findEnds(sheet, { wallSymbols, floorGlyph, isWall }, marked);
  const endTiles = ends instanceof Problem ? [] : [ends.start].concat(ends.exits);
  // A stray blank line or a short row makes gaps of its own, so it is the cause to name.
  const slip = checkBlankRows(sheet, isWall, endTiles) ?? checkHoles(sheet, isWall, endTiles);
  if (slip) return slip;
  if (ends instanceof Problem) return ends;

  const drawn = makeMaze({ ...sheet, ...ends, isWall, wallGlyph: wallSymbols === '|' ? '|' : '#' });
  const plain = checkTwin(survey, drawn) ?? withHiddenWalls(survey, drawn);
  if (plain instanceof Problem) return plain;
  const options = { ...context, letters: legend.pieces };
  const maze = kind ? asPuzzle(plain, kind, survey.pieces, options) : plain;
  if (maze instanceof Problem) return maze;
  return { maze, wallSymbols, floorGlyph, exitMarked: marked.exits.length > 0 };
}
