import { digestOf } from '../maze/fingerprint.js';
import type { Maze, Tile } from '../maze/maze.js';
import { makePlainText } from '../maze/plain-text.js';
import { PIECE_KINDS, PIECES } from '../parts/index.js';
import { walledOffFloor } from './quality.js';

export type Rows = string[][];

const LINK_GLYPHS = PIECE_KINDS.filter((kind) => PIECES[kind].isLinked).map(
  (kind) => PIECES[kind].glyph,
);

/**
 * Equal for a maze or puzzle however it is turned or mirrored, whatever wall or walled-off floor
 * is drawn round it, and whichever pair of holes is called the first.
 */
export function shapeOf(maze: Maze): string {
  return digestOf(turningsOf(maze, walledOffFloor(maze)).map(textOf).sort()[0] ?? '');
}

/** Its glyphs in each of the eight ways that it can lie, without the wall round it. */
export function turningsOf(maze: Maze, filledIn: Iterable<Tile> = []): Rows[] {
  const turnings: Rows[] = [];
  let rows = trim(turned(trim(rowsOf(maze, filledIn))));
  for (let turns = 0; turns < 4; turns++, rows = turned(rows))
    turnings.push(rows, rows.toReversed());
  return turnings;
}

function rowsOf(maze: Maze, filledIn: Iterable<Tile>): Rows {
  const { width, height, puzzle } = maze;
  const text = makePlainText({ ...maze, wallGlyph: '#' }).replaceAll('\n', '');
  const glyphs = [...(puzzle?.kind === 'ice' ? text.replaceAll(' ', PIECES.ice.glyph) : text)];
  for (const tile of filledIn) glyphs[tile] = '#';
  return Array.from({ length: height }, (_, row) => glyphs.slice(row * width, (row + 1) * width));
}

/** Without the rows of solid wall at the top and the bottom. */
function trim(rows: Rows): Rows {
  const isOpen = (row: string[]) => row.some((glyph) => glyph !== '#');
  return rows.slice(rows.findIndex(isOpen), rows.findLastIndex(isOpen) + 1);
}

function turned(rows: Rows): Rows {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? '#').reverse());
}

function textOf(rows: Rows): string {
  const links = [...new Set(rows.flat().filter((glyph) => LINK_GLYPHS.includes(glyph)))];
  const rename = (glyph: string) => LINK_GLYPHS[links.indexOf(glyph)] ?? glyph;
  return rows.map((row) => row.map(rename).join('')).join('\n');
}
