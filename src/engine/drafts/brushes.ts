import { KIND_OF_GLYPH, PIECE_KINDS, PIECES, type PieceKind } from '../parts/index.js';
import { type Phrase, phrase } from '../phrase.js';
import { FLOOR, WALL } from '../puzzles/mixing/plan.js';

export const START = 'S';
export const EXIT = 'E';

const FIXTURES = { wall: WALL, floor: FLOOR, start: START, exit: EXIT };

export type Fixture = keyof typeof FIXTURES;

/** What a maker can put on a tile. */
export type Brush = Fixture | PieceKind;

export const BRUSHES: readonly Brush[] = [...(Object.keys(FIXTURES) as Fixture[]), ...PIECE_KINDS];

export function isFixture(brush: Brush): brush is Fixture {
  return brush in FIXTURES;
}

export function glyphOf(brush: Brush): string {
  return isFixture(brush) ? FIXTURES[brush] : PIECES[brush].glyph;
}

export function brushOf(glyph: string | undefined): Brush {
  return (
    KIND_OF_GLYPH.get(glyph ?? '') ?? BRUSHES.find((brush) => glyphOf(brush) === glyph) ?? 'floor'
  );
}

export function nameOf(brush: Brush): Phrase {
  return isFixture(brush) ? phrase(`fixture-${brush}`) : phrase(`piece-${brush}`);
}

/** How many of it a draft can hold. Linked pieces come as twins. */
export function mostOf(brush: Brush): number {
  if (isFixture(brush)) return brush === 'start' ? 1 : Number.POSITIVE_INFINITY;
  const { most, isLinked } = PIECES[brush];
  return most ?? (isLinked ? 2 : Number.POSITIVE_INFINITY);
}
