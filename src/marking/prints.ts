import { isExit, isWall, type Tile } from '../engine/maze/maze.js';
import type { Exercise, Line } from './answer.js';

/** One printing of the maze: a symbol for each tile. */
export type Print = readonly string[];

type Cut = (text: string) => string[];

const USUAL_WALLS = '#█';
/** In order of precedence, after the maze's own. */
const USUAL_FLOORS = [' ', '.', '0', '⬜'];
/** `input()` ends no line, so the next print begins where its question ends. */
const PROMPT = /^\p{L}{2}[\p{L}\d ]*(?:\.{3}|[:?>.])? ?/u;
/** In characters. */
const MOST_OTHER_TEXT = 2_000_000;
const MOST_INDENT = 4;
const LONGEST_PROMPT = 60;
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
  (text) => text.match(/[^\s[\]'"]+/g) ?? [],
];

/** Every printing of the exercise's maze, and the lines that are part of none, if those are few. */
export function printsIn(all: readonly Line[], exercise: Exercise) {
  const { maze } = exercise;
  // Some programs leave a blank line after each row, but a row of a maze with no border may be one.
  const hasBorder = isWall(maze, 0);
  const lines = hasBorder ? all.filter(({ text }) => text.trim()) : all;
  const prints: Print[] = [];
  const rest: Line[] = [];
  let cuts = CUTS;
  let restLength = 0;
  for (let top = 0; top < lines.length; top++) {
    const cut = cuts.find((each) => printAt(lines, top, each, exercise));
    const print = cut && printAt(lines, top, cut, exercise);
    if (cut && print) {
      prints.push(print);
      // One program prints in one way.
      cuts = [cut];
      top += maze.height - 1;
    } else {
      rest.push(...lines.slice(top, top + 1));
      restLength += lines[top]?.text.length ?? 0;
      if (restLength > MOST_OTHER_TEXT) return undefined;
    }
  }
  return { prints, rest };
}

/** The tiles that show something other than bare floor or wall. The ends may show their letters. */
export function marksIn(print: Print, exercise: Exercise): Tile[] {
  const { maze, floorGlyph } = exercise;
  const walls = wallsIn(print, exercise);
  const tiles = [...maze.kinds.keys()].filter((tile) => !walls.includes(print[tile] ?? ''));
  const between = tiles.filter((tile) => tile !== maze.start && !isExit(maze, tile));
  const isDotted = between.every((tile) => ' .'.includes(print[tile] ?? ''));
  const floors = isDotted ? USUAL_FLOORS : [floorGlyph, ...USUAL_FLOORS];
  const floor = floors.find((symbol) => print.includes(symbol));
  return tiles.filter((tile) => print[tile] !== floor);
}

function printAt(lines: readonly Line[], top: number, cut: Cut, exercise: Exercise) {
  const { maze } = exercise;
  const print: string[] = [];
  let walls: string | undefined;
  let [wallsLost, wallsFound] = [0, 0];
  for (let row = 0; row < maze.height; row++) {
    const text = lines[top + row]?.text;
    if (text === undefined || text.length > LONGEST_CELL * maze.width + LONGEST_PROMPT)
      return undefined;
    const cells = cut(row === 0 ? text.replace(PROMPT, '') : text);
    walls ??= wallsIn(cells, exercise);
    if (cells.slice(maze.width).some((cell) => walls?.includes(cell))) return undefined;
    for (let column = 0; column < maze.width; column++) {
      const symbol = cells[column] ?? ' ';
      const [isDrawn, isThere] = [walls.includes(symbol), isWall(maze, print.length)];
      if (isDrawn && !isThere) return undefined;
      if (isDrawn) wallsFound++;
      else if (isThere && (symbol === ' ' || ++wallsLost > MOST_WALLS_LOST)) return undefined;
      print.push(symbol);
    }
  }
  return wallsFound > wallsLost ? print : undefined;
}

/** A program may draw walls its own way, such as with `1`, and shows which in its first corner. */
function wallsIn([corner = ' ']: Print, { maze, wallSymbols }: Exercise): string {
  const known = wallSymbols + USUAL_WALLS;
  return isWall(maze, 0) && corner !== ' ' && !known.includes(corner) ? corner : known;
}
