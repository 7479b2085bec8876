import { type Tile, tileAt } from '../engine/maze/maze.js';
import { Refusal } from '../refusal.js';
import { type Legend, makePointer, type Pointer } from './legend.js';
import { EXIT_LETTERS, START_LETTERS } from './mark-letters.js';
import { countOf, placeOf, type Sheet } from './sheet.js';
import { Doubt, nameSymbol } from './wording.js';

const MARK_LETTERS = new Set([...START_LETTERS, ...EXIT_LETTERS]);

/** The symbols of a file that stand for an end unless a legend says otherwise. */
export interface MarkSymbols {
  readonly starts: readonly string[];
  readonly exits: readonly string[];
}

export interface Marks {
  readonly start: Tile | undefined;
  readonly exits: readonly Tile[];
}

export function findMarkSymbols(sheet: Sheet, legend: Legend): MarkSymbols {
  const claimed = new Set([legend.start, legend.exit, ...(legend.wall ?? [])]);
  const unclaimed = [...sheet.tilesOf.keys()].filter((symbol) => !claimed.has(symbol));
  // As with `W` for wall and `F` for floor: a letter that is all the floor there is marks nothing.
  const isAllTheFloor = (symbol: string) =>
    legend.wall !== undefined &&
    countOf(sheet, symbol) > 2 &&
    unclaimed.every(
      (other) =>
        other === symbol ||
        (MARK_LETTERS.has(other) && countOf(sheet, other) < countOf(sheet, symbol)),
    );
  const free = unclaimed.filter((symbol) => !isAllTheFloor(symbol));
  const isLoneAmong = (symbol: string, wall: string) =>
    !sheet.walls &&
    countOf(sheet, symbol) === 1 &&
    sheet.tilesOf.has(wall) &&
    (legend.wall?.includes(wall) ?? true);
  const hasPacman = sheet.tilesOf.has('P') || sheet.tilesOf.has('p');
  const isStar = (symbol: string) => symbol === '*' && isLoneAmong('*', '|');
  const isPellet = (symbol: string) => symbol === '.' && hasPacman && isLoneAmong('.', '%');
  return {
    starts: free.filter((symbol) => START_LETTERS.has(symbol) || isStar(symbol)),
    exits: free.filter((symbol) => EXIT_LETTERS.has(symbol) || isPellet(symbol)),
  };
}

export function tilesPointedAt(sheet: Sheet, pointer: Pointer | undefined): readonly Tile[] {
  if (typeof pointer === 'string') return sheet.tilesOf.get(pointer) ?? [];
  const tile = pointer && tileAt(sheet, pointer.row, pointer.column);
  return tile === undefined ? [] : [tile];
}

export function checkPointers(sheet: Sheet, legend: Legend): Refusal | undefined {
  for (const end of ['start', 'exit'] as const) {
    const pointer = legend[end];
    if (pointer === undefined || tilesPointedAt(sheet, pointer).length > 0) continue;
    return new Refusal(
      typeof pointer === 'string'
        ? `The legend's ${end} is ${nameSymbol(pointer)}, which is not in the maze. Give a symbol that is, in the same case, or a row and a column.`
        : `The legend's ${end}, ${makePointer(pointer)}, is outside the maze's ${sheet.height} rows and ${sheet.width} columns. Give the row first, and count from 1.`,
    );
  }
  return undefined;
}

/** The ends that the legend or the file's marks give. Either may be missing. */
export function findMarks(sheet: Sheet, legend: Legend, symbols: MarkSymbols): Marks | Refusal {
  const tilesFor = (pointer: Pointer | undefined, marks: readonly string[]) =>
    (pointer ? [pointer] : marks).flatMap((each) => tilesPointedAt(sheet, each));
  const [start, secondStart] = tilesFor(legend.start, symbols.starts);
  const exits = tilesFor(legend.exit, symbols.exits).filter(
    (exit) => legend.exit !== undefined || exit !== start,
  );
  const kindOf = (tile: Tile | undefined) => sheet.symbols[tile ?? -1]?.toUpperCase();
  const name = (tile: Tile) =>
    `${nameSymbol(sheet.symbols[tile] ?? '')} at ${placeOf(sheet, tile)}`;

  if (start !== undefined && secondStart !== undefined) {
    return new Doubt(
      `There is more than one start: ${name(start)} and ${name(secondStart)}. Keep one.`,
    );
  }
  const [exit] = exits;
  const otherKind = exits.find((tile) => kindOf(tile) !== kindOf(exit));
  if (exit !== undefined && otherKind !== undefined) {
    return new Doubt(
      `Both ${name(exit)} and ${name(otherKind)} could mark an exit. Use one letter for every exit, and for nothing else.`,
    );
  }
  const startsAtA = !legend.start && !legend.exit && kindOf(start) === 'A';
  if (start !== undefined && startsAtA && kindOf(exit) !== 'B') {
    return new Doubt(
      `${name(start)} is a start only when the exit is \`B\`. Mark the start \`S\` and the exit \`E\`.`,
    );
  }
  if (start !== undefined && exits.includes(start)) {
    return new Refusal(
      `The start and the exit are the same tile, at ${placeOf(sheet, start)}. Give two different tiles in the legend.`,
    );
  }
  return { start, exits };
}
