import { cat } from './cat.js';
import { cheese } from './cheese.js';
import { crate } from './crate.js';
import { hole } from './hole.js';
import { ice } from './ice.js';
import { key } from './key.js';
import type { Part, PieceRules } from './part.js';
import { trap } from './trap.js';

/** Where two share a tile, the earlier acts first and is drawn on top. */
const LIST = [cat, crate, cheese, key, trap, hole, ice] as const;

type KindsOf<Each> = Each extends Part<string, infer Kind> ? Kind : never;

export type PartName = (typeof LIST)[number]['name'];
export type PieceKind = KindsOf<(typeof LIST)[number]>;

export const PARTS: readonly Part<PartName, never>[] = LIST;
export const PART_NAMES = PARTS.map(({ name }) => name);

/** Each kind of piece, with the part that it belongs to. */
export const PIECES = Object.fromEntries(
  LIST.flatMap(({ name, pieces }) =>
    Object.entries<PieceRules>(pieces).map(([kind, rules]) => [kind, { ...rules, part: name }]),
  ),
) as Readonly<Record<PieceKind, PieceRules & { readonly part: PartName }>>;

export const PIECE_KINDS = Object.keys(PIECES) as PieceKind[];

export const KIND_OF_GLYPH: ReadonlyMap<string, PieceKind> = new Map(
  PIECE_KINDS.map((kind) => [PIECES[kind].glyph, kind]),
);

/** The names of the events that a board reports, and of the rest. */
export const NEWS = PARTS.flatMap(({ news }) => news);
export const ROUTINE = PARTS.flatMap(({ routine = [] }) => routine);
