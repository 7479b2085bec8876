import { KIND_OF_GLYPH, PIECES } from '../parts/index.js';
import { puzzleOf } from '../puzzles/pieces.js';
import { isExit, isWall, type Maze, makeMaze, type Puzzle, type Tile } from './maze.js';

/** The maze as a file with nothing left to infer: one character a tile, and both ends marked. */
export function makePlainText(maze: Maze): string {
  const pieces = new Map(maze.puzzle?.pieces.map(({ kind, tile }) => [tile, kind]));
  const glyphOf = (tile: Tile) => {
    const piece = pieces.get(tile);
    if (piece) return PIECES[piece].glyph;
    if (tile === maze.start) return 'S';
    if (isExit(maze, tile)) return 'E';
    return isWall(maze, tile) ? maze.wallGlyph : ' ';
  };
  const glyphs = Array.from(maze.kinds, (_, tile) => glyphOf(tile)).join('');
  const row = (index: number) => glyphs.slice(index * maze.width, (index + 1) * maze.width);
  return Array.from({ length: maze.height }, (_, index) => row(index)).join('\n');
}

/** The inverse of `makePlainText`. People's text goes through `reading/` instead. */
export function parsePlainText(text: string, puzzle?: Omit<Puzzle, 'pieces'>): Maze {
  const rows = text.split('\n');
  const glyphs = rows.join('');
  const wallGlyph = glyphs.includes('|') ? '|' : '#';
  const tilesOf = (marks: RegExp) => Array.from(glyphs.matchAll(marks), (match) => match.index);
  return makeMaze({
    width: glyphs.length / rows.length,
    height: rows.length,
    isWall: (tile) => glyphs[tile] === wallGlyph,
    start: glyphs.indexOf('S'),
    exits: tilesOf(/E/g),
    wallGlyph,
    puzzle: puzzle && { ...puzzle, ...(puzzle.kind === 'ice' ? { pieces: [] } : piecesIn(glyphs)) },
  });
}

function piecesIn(glyphs: string): Puzzle {
  return puzzleOf(
    [...glyphs].flatMap((glyph, tile) => {
      const kind = KIND_OF_GLYPH.get(glyph);
      return kind ? [{ kind, tile }] : [];
    }),
  );
}
