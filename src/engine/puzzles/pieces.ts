import type { Maze, Piece, Puzzle } from '../maze/maze.js';
import { PART_NAMES, type PartName, PIECES } from '../parts/index.js';

/** Its kind follows from its pieces, so that a puzzle is the same however it was asked for. */
export function puzzleOf(pieces: readonly Piece[]): Puzzle {
  const isCat = pieces.length === 1 && pieces[0]?.kind === 'cat';
  const isCheese = pieces.length > 0 && pieces.every(({ kind }) => kind === 'cheese');
  const kind = isCat ? 'cat' : isCheese ? 'cheese' : 'mix';
  return { kind, pieces: pieces.toSorted((a, b) => a.tile - b.tile) };
}

/** The same walls and ends, as a puzzle of these pieces. It is not checked, and knows no par. */
export function withPieces(maze: Maze, pieces: readonly Piece[]): Maze {
  return withPuzzle(maze, puzzleOf(pieces));
}

export function withPar(maze: Maze, par: number): Maze {
  return maze.puzzle ? withPuzzle(maze, { ...maze.puzzle, par }) : maze;
}

export function withPuzzle(maze: Maze, puzzle: Puzzle): Maze {
  const { width, height, kinds, start, exits, wallGlyph } = maze;
  // Built as `makeMaze` builds it: a spread copy has another shape, which slows every search.
  return { width, height, kinds, start, exits, wallGlyph, puzzle };
}

/** The parts that a maze begins with, in the order of their list. */
export function partsOf({ puzzle }: Maze): PartName[] {
  if (puzzle?.kind === 'ice') return ['ice'];
  return PART_NAMES.filter((part) => puzzle?.pieces.some(({ kind }) => PIECES[kind].part === part));
}

/** With all of one part turned into plain floor. */
export function withoutPart(maze: Maze, part: PartName): Maze {
  const pieces = maze.puzzle?.pieces ?? [];
  return withPieces(
    maze,
    pieces.filter(({ kind }) => PIECES[kind].part !== part),
  );
}
