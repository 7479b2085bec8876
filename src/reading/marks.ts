import { type PuzzleKind, type Tile, tileAt } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import type { Piece } from '../engine/rules/rules.js';
import { type Legend, makePointer, type Pointer } from './legend.js';
import { countOf, nameTile, placeOf, type Sheet } from './sheet.js';
import { EXIT_LETTERS, isMarkLetter, START_LETTERS } from './symbols.js';
import { Doubt, nameSymbol } from './wording.js';

const PIECE_LETTERS = { cat: 'C', cheese: 'o' } as const;

/** A sheet's symbols, sorted by the part that they play under a legend. */
export interface Survey {
  readonly sheet: Sheet;
  readonly legend: Legend;
  readonly starts: readonly string[];
  readonly exits: readonly string[];
  /** In a puzzle only. */
  readonly pieces: readonly string[];
  /** What is neither a mark nor pointed at by the legend, the commonest first. */
  readonly terrain: readonly string[];
}

export interface Marks {
  readonly start: Tile | undefined;
  readonly exits: readonly Tile[];
}

export function surveyOf(sheet: Sheet, legend: Legend, kind?: PuzzleKind): Survey {
  const claimed = new Set([legend.start, legend.exit, ...(legend.wall ?? [])]);
  const pieces = Object.values<string>(kind ? PIECE_LETTERS : {}).filter(
    (letter) => !claimed.has(letter) && !sheet.walls?.includes(letter),
  );
  const unclaimed = [...sheet.tilesOf.keys()].filter(
    (symbol) => !claimed.has(symbol) && !pieces.includes(symbol),
  );
  // As with `W` for wall and `F` for floor: a letter that is all the floor there is marks nothing.
  const isAllTheFloor = (symbol: string) =>
    legend.wall !== undefined &&
    countOf(sheet, symbol) > 2 &&
    unclaimed.every(
      (other) =>
        other === symbol || (isMarkLetter(other) && countOf(sheet, other) < countOf(sheet, symbol)),
    );
  const free = unclaimed.filter((symbol) => !isAllTheFloor(symbol));
  const isLoneAmong = (symbol: string, wall: string) =>
    !sheet.walls &&
    countOf(sheet, symbol) === 1 &&
    sheet.tilesOf.has(wall) &&
    (legend.wall?.includes(wall) ?? true);
  const hasPacman = sheet.tilesOf.has('P') || sheet.tilesOf.has('p');
  const star = isLoneAmong('*', '|') && '*';
  const pellet = hasPacman && isLoneAmong('.', '%') && '.';
  const starts = free.filter((symbol) => START_LETTERS.has(symbol) || symbol === star);
  const exits = free.filter((symbol) => EXIT_LETTERS.has(symbol) || symbol === pellet);

  const marks = new Set([...starts, ...exits, ...pieces]);
  const ends = new Set([legend.start, legend.exit].flatMap((end) => tilesPointedAt(sheet, end)));
  const terrain = [...sheet.tilesOf]
    .filter(([symbol, tiles]) => !marks.has(symbol) && tiles.some((tile) => !ends.has(tile)))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([symbol]) => symbol);
  return { sheet, legend, starts, exits, pieces, terrain };
}

export function findPieces({ sheet, pieces }: Survey): Piece[] {
  return (['cat', 'cheese'] as const)
    .filter((kind) => pieces.includes(PIECE_LETTERS[kind]))
    .flatMap((kind) => tilesPointedAt(sheet, PIECE_LETTERS[kind]).map((tile) => ({ kind, tile })));
}

export function tilesPointedAt(sheet: Sheet, pointer: Pointer | undefined): readonly Tile[] {
  if (typeof pointer === 'string') return sheet.tilesOf.get(pointer) ?? [];
  const tile = pointer && tileAt(sheet, pointer.row, pointer.column);
  return tile === undefined ? [] : [tile];
}

export function checkPointers({ sheet, legend }: Survey): Problem | undefined {
  const { width, height } = sheet;
  for (const end of ['start', 'exit'] as const) {
    const pointer = legend[end];
    if (pointer === undefined || tilesPointedAt(sheet, pointer).length > 0) continue;
    return typeof pointer === 'string'
      ? new Problem(`legend-absent-${end}`, { symbol: nameSymbol(pointer) })
      : new Problem(`legend-outside-${end}`, { position: makePointer(pointer), width, height });
  }
  return undefined;
}

/** The ends that the legend or the file's marks give. Either may be missing. */
export function findMarks({ sheet, legend, ...symbols }: Survey): Marks | Problem {
  const tilesFor = (pointer: Pointer | undefined, marks: readonly string[]) =>
    (pointer ? [pointer] : marks).flatMap((each) => tilesPointedAt(sheet, each));
  const [start, secondStart] = tilesFor(legend.start, symbols.starts);
  const exits = tilesFor(legend.exit, symbols.exits).filter(
    (exit) => legend.exit !== undefined || exit !== start,
  );
  const kindOf = (tile: Tile | undefined) => sheet.symbols[tile ?? -1]?.toUpperCase();
  const name = (tile: Tile) => nameTile(sheet, tile);

  if (start !== undefined && secondStart !== undefined) {
    return new Doubt('reading-two-starts', { first: name(start), second: name(secondStart) });
  }
  const [exit] = exits;
  const otherKind = exits.find((tile) => kindOf(tile) !== kindOf(exit));
  if (exit !== undefined && otherKind !== undefined) {
    return new Doubt('reading-two-exits', { first: name(exit), second: name(otherKind) });
  }
  const startsAtA = !legend.start && !legend.exit && kindOf(start) === 'A';
  if (start !== undefined && startsAtA && kindOf(exit) !== 'B') {
    return new Doubt('reading-a-without-b', { mark: name(start) });
  }
  if (start !== undefined && exits.includes(start)) {
    return new Problem('legend-same-tile', { place: placeOf(sheet, start) });
  }
  return { start, exits };
}
