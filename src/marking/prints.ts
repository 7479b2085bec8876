import { isWall, type Tile } from '../engine/maze/maze.js';
import type { Exercise, Line } from './answer.js';

/** One printing of the maze: a symbol for each tile. */
export type Print = readonly string[];

type Cut = (text: string) => string[];

const USUAL_WALLS = '#█';
const MOST_INDENT = 4;
/** In characters, as in `'#', `. */
const LONGEST_CELL = 5;
/** A rat that walks through a wall has still printed this maze, and must be told of its move. */
const MOST_WALLS_LOST = 3;

const everyNth =
  (stride: number, indent: number): Cut =>
  (text) =>
    [...text].filter((_, at) => at >= indent && (at - indent) % stride === 0);

const CUTS: readonly Cut[] = [
  ...[1, 2, 3].flatMap((stride) =>
    Array.from({ length: MOST_INDENT + 1 }, (_, indent) => everyNth(stride, indent)),
  ),
  // A row as a program prints a list.
  (text) =>
    text
      .replace(/^[\s[]*\[|\][\s\],]*$|['"]/g, '')
      .split(/[,\t]/)
      .map((cell) => cell.trim() || ' '),
];

/** Every printing of the exercise's maze, and the lines that are part of none. */
export function printsIn(lines: readonly Line[], exercise: Exercise) {
  const prints: Print[] = [];
  const rest: Line[] = [];
  let cuts = CUTS;
  for (let top = 0; top < lines.length; top++) {
    const cut = cuts.find((each) => printAt(lines, top, each, exercise));
    const print = cut && printAt(lines, top, cut, exercise);
    if (cut && print) {
      prints.push(print);
      // One program prints in one way.
      cuts = [cut];
      top += exercise.maze.height - 1;
    } else rest.push(...lines.slice(top, top + 1));
  }
  return { prints, rest };
}

/** The tiles that show something other than bare floor or wall. The ends may show their letters. */
export function marksIn(print: Print, exercise: Exercise): Tile[] {
  const { maze, floorGlyph } = exercise;
  const floor = [floorGlyph, ' ', '.', '0'].find((symbol) => print.includes(symbol));
  return [...maze.kinds.keys()].filter(
    (tile) => print[tile] !== floor && !isWallSymbol(print[tile], exercise),
  );
}

function printAt(lines: readonly Line[], top: number, cut: Cut, exercise: Exercise) {
  const { maze } = exercise;
  const print: string[] = [];
  let [wallsLost, wallsFound] = [0, 0];
  for (let row = 0; row < maze.height; row++) {
    const text = lines[top + row]?.text;
    if (text === undefined || text.length > LONGEST_CELL * (maze.width + MOST_INDENT))
      return undefined;
    const cells = cut(text);
    if (cells.slice(maze.width).some((cell) => isWallSymbol(cell, exercise))) return undefined;
    for (let column = 0; column < maze.width; column++) {
      const symbol = cells[column] ?? ' ';
      const [isDrawn, isThere] = [isWallSymbol(symbol, exercise), isWall(maze, print.length)];
      if (isDrawn && !isThere) return undefined;
      if (isDrawn) wallsFound++;
      else if (isThere && (symbol === ' ' || ++wallsLost > MOST_WALLS_LOST)) return undefined;
      print.push(symbol);
    }
  }
  return wallsFound > wallsLost ? print : undefined;
}

function isWallSymbol(symbol: string | undefined, { wallSymbols }: Exercise): boolean {
  return symbol !== undefined && (wallSymbols + USUAL_WALLS).includes(symbol);
}
