import type { Maze } from '../maze/maze.js';
import { PIECE_KINDS, PIECES } from '../parts/index.js';
import { type Rows, shapeOf, turningsOf } from './shape.js';

/** A copy may differ in one tile for so many of those that give the puzzle its character. */
const LANDMARKS_A_DIFFERENCE = 3;
/** A puzzle is smaller than this, margin and all. */
const MOST_TILES = 2500;
/** How far the puzzle may hang over a copy's edge, where an idle corner has been filled in. */
const OVERHANG = 2;

/** Where the rat stands tells nothing, and nor does which pair of holes is which. */
const ALIKE = new Map([
  ['S', ' '],
  ...PIECE_KINDS.filter((kind) => PIECES[kind].isLinked).map(
    (kind) => [PIECES[kind].glyph, PIECES[kind].part] as const,
  ),
]);

/**
 * Whether a maze is the original: turned, mirrored or padded. For a puzzle, it may also have a few
 * tiles changed, as it has after some moves, or lie inside a bigger board.
 */
export function isNearCopy(maze: Maze, original: Maze): boolean {
  const couldBeSame = !!maze.puzzle === !!original.puzzle;
  if (couldBeSame && shapeOf(maze) === shapeOf(original)) return true;
  // Any two mazes that were carved alike share most of their walls.
  if (!original.puzzle || maze.kinds.length > MOST_TILES) return false;
  const [board = []] = turningsOf(maze).map(blurred);
  const patterns = turningsOf(original).map(blurred);
  const slack = Math.floor(landmarksIn(patterns[0] ?? []) / LANDMARKS_A_DIFFERENCE);
  return patterns.some((pattern) => liesIn(board, pattern, slack));
}

function blurred(rows: Rows): Rows {
  return rows.map((row) => row.map((glyph) => ALIKE.get(glyph) ?? glyph));
}

/** The tiles that are not of its commonest kind. */
function landmarksIn(rows: Rows): number {
  const glyphs = rows.flat();
  const counts = [...new Set(glyphs)].map((kind) => glyphs.filter((each) => each === kind).length);
  return glyphs.length - Math.max(...counts);
}

function liesIn(board: Rows, pattern: Rows, slack: number): boolean {
  const offsets = (room: number) =>
    Array.from({ length: room + 1 + 2 * OVERHANG }, (_, offset) => offset - OVERHANG);
  const fitsAt = (top: number, left: number) => {
    let differences = 0;
    return pattern.every((glyphs, row) =>
      glyphs.every(
        (glyph, column) =>
          glyph === (board[top + row]?.[left + column] ?? '#') || ++differences <= slack,
      ),
    );
  };
  const lefts = offsets((board[0]?.length ?? 0) - (pattern[0]?.length ?? 0));
  return offsets(board.length - pattern.length).some((top) =>
    lefts.some((left) => fitsAt(top, left)),
  );
}
