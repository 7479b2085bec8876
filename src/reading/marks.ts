import type { Tile } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import type { Piece } from '../engine/rules/rules.js';
import { makePointer, type Pointer } from './legend.js';
import { nameTile, placeOf } from './sheet.js';
import { PIECE_LETTERS, type Survey, tilesPointedAt } from './survey.js';
import { Doubt, nameSymbol } from './wording.js';

export interface Marks {
  readonly start: Tile | undefined;
  readonly exits: readonly Tile[];
}

export function findPieces({ sheet, pieces }: Survey): Piece[] {
  return (['cat', 'cheese'] as const)
    .filter((kind) => pieces.includes(PIECE_LETTERS[kind]))
    .flatMap((kind) => tilesPointedAt(sheet, PIECE_LETTERS[kind]).map((tile) => ({ kind, tile })));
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
