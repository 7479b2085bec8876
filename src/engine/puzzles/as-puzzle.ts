import { type Grid, isExit, type Maze, type Piece, type PuzzleKind } from '../maze/maze.js';
import { parsePlainText } from '../maze/plain-text.js';
import { KIND_OF_GLYPH, PARTS, PIECE_KINDS, PIECES, type PieceKind } from '../parts/index.js';
import { Problem } from '../phrase.js';
import { quote } from '../quote.js';
import { MOST_POSITIONS, search } from '../search.js';
import { puzzleOf, withPar, withPuzzle } from './pieces.js';

/** What a board shows without scrolling. */
const LARGEST = { width: 28, height: 25 };

export interface PuzzleOptions {
  /** What a piece was drawn as, where a legend gave it another letter than its own. */
  readonly letters?: Readonly<Partial<Record<PieceKind, string>>>;
  /** For a terminal, where a puzzle need not fit a board. */
  readonly isAnySize?: boolean;
  /** A smaller budget for the search, for a quicker answer. */
  readonly mostPositions?: number;
  /** Is told of each puzzle that is searched, whether or not it can be won. */
  readonly onSearch?: (puzzle: Maze) => void;
}

/** Someone's own maze, with the pieces that they drew in it, as a puzzle that knows its par. */
export function asPuzzle(
  maze: Maze,
  kind: PuzzleKind,
  pieces: readonly Piece[],
  { letters = {}, isAnySize = false, mostPositions = MOST_POSITIONS, onSearch }: PuzzleOptions = {},
): Maze | Problem {
  const drawn = {
    count: (wanted: PieceKind) => pieces.filter((piece) => piece.kind === wanted).length,
    letter: (piece: PieceKind) => quote(letters[piece] ?? PIECES[piece].glyph),
  };
  const problem =
    (isAnySize ? undefined : checkSize(maze)) ??
    (kind === 'mix' ? checkParts(drawn) : checkOnePart(kind, drawn)) ??
    checkEnds(maze, pieces, drawn);
  if (problem) return problem;

  const puzzle = withPuzzle(maze, kind === 'ice' ? { kind, pieces } : puzzleOf(pieces));
  onSearch?.(puzzle);
  const { line, isCutShort } = search(puzzle, { mostPositions });
  if (isCutShort) return new Problem('puzzle-too-intricate');
  return line
    ? withPar(puzzle, line.length)
    : new Problem(`puzzle-unsolvable-${puzzle.puzzle?.kind}`);
}

/** A checked puzzle from rows of `#`, `S`, `E`, the parts' glyphs, and `.` or a space for floor. */
export function puzzleOfRows(rows: readonly string[], options?: PuzzleOptions): Maze | Problem {
  const glyphs = [...rows.join('')];
  const unknown = glyphs.find((glyph) => !'#SE. '.includes(glyph) && !KIND_OF_GLYPH.has(glyph));
  if (unknown) return new Problem('puzzle-unknown-letter', { letter: quote(unknown) });
  const uneven = rows.findIndex((row) => row.length !== rows[0]?.length);
  if (uneven >= 0) return new Problem('puzzle-uneven-row', { row: uneven + 1 });
  const starts = glyphs.filter((glyph) => glyph === 'S').length;
  if (starts !== 1) return new Problem('puzzle-count-start', { count: starts });
  const maze = parsePlainText(rows.join('\n'), { kind: 'mix' });
  return asPuzzle(maze, 'mix', maze.puzzle?.pieces ?? [], options);
}

interface Drawn {
  count(kind: PieceKind): number;
  letter(kind: PieceKind): string;
}

export function checkSize({ width, height }: Grid): Problem | undefined {
  if (width <= LARGEST.width && height <= LARGEST.height) return undefined;
  const most = { mostWidth: LARGEST.width, mostHeight: LARGEST.height };
  return new Problem('puzzle-too-big', { width, height, ...most });
}

function checkParts(drawn: Drawn): Problem | undefined {
  for (const kind of PIECE_KINDS) {
    const [count, most] = [drawn.count(kind), PIECES[kind].most];
    if (most === undefined || count <= most) continue;
    return new Problem('puzzle-too-many', { letter: drawn.letter(kind), count, most });
  }
  return PARTS.map((part) => part.check?.(drawn)).find(Boolean);
}

/** A cat puzzle has one cat, a cheese puzzle some cheese, and an ice puzzle no piece at all. */
function checkOnePart(kind: Exclude<PuzzleKind, 'mix'>, drawn: Drawn): Problem | undefined {
  const stray = PIECE_KINDS.find(
    (each) => drawn.count(each) > 0 && (each !== kind || kind === 'ice'),
  );
  if (stray) return new Problem('puzzle-stray', { letter: drawn.letter(stray) });
  if (kind === 'ice') return undefined;
  const [count, most] = [drawn.count(kind), kind === 'cat' ? 1 : (PIECES[kind].most ?? 0)];
  if (count >= 1 && count <= most) return undefined;
  return new Problem(`puzzle-count-${kind}`, { letter: drawn.letter(kind), count, most });
}

function checkEnds(maze: Maze, pieces: readonly Piece[], drawn: Drawn): Problem | undefined {
  const onEnd = pieces.find(({ tile }) => tile === maze.start || isExit(maze, tile));
  if (onEnd) return new Problem('puzzle-piece-on-end', { letter: drawn.letter(onEnd.kind) });
  return maze.exits.length === 0 ? new Problem('puzzle-no-exit') : undefined;
}
