import { isExit, type Maze, type PuzzleKind } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import type { Piece } from '../rules/rules.js';
import { bestLine } from '../search.js';

/** What a board shows without scrolling. It also bounds the search for par. */
const LARGEST = { width: 28, height: 25 };

const MOST_PIECES: Record<PuzzleKind, number> = { cat: 1, cheese: 10, ice: 0 };

/** Someone's own maze, with the pieces that they drew in it, as a puzzle that knows its par. */
export function asPuzzle(maze: Maze, kind: PuzzleKind, pieces: readonly Piece[]): Maze | Problem {
  const problem = checkSize(maze) ?? checkPieces(maze, kind, pieces);
  if (problem) return problem;
  if (maze.exits.length === 0) return new Problem('puzzle-no-exit');
  const puzzle = { kind, pieces: pieces.map(({ tile }) => tile).sort((a, b) => a - b) };
  const line = bestLine({ ...maze, puzzle });
  if (!line) return new Problem(`puzzle-unsolvable-${kind}`);
  return { ...maze, puzzle: { ...puzzle, par: line.length } };
}

function checkSize({ width, height }: Maze): Problem | undefined {
  if (width <= LARGEST.width && height <= LARGEST.height) return undefined;
  const most = { mostWidth: LARGEST.width, mostHeight: LARGEST.height };
  return new Problem('puzzle-too-big', { width, height, ...most });
}

function checkPieces(maze: Maze, kind: PuzzleKind, pieces: readonly Piece[]): Problem | undefined {
  const stray = pieces.find((piece) => piece.kind !== kind);
  if (stray) return new Problem(`puzzle-stray-${stray.kind}`);
  const [count, most] = [pieces.length, MOST_PIECES[kind]];
  if (count < Math.min(1, most) || count > most) {
    return new Problem(`puzzle-count-${kind}`, { count, most });
  }
  const isOnAnEnd = pieces.some(({ tile }) => tile === maze.start || isExit(maze, tile));
  return isOnAnEnd ? new Problem('puzzle-piece-on-end') : undefined;
}
