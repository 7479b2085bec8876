import type { Tile } from '../engine/maze/maze.js';
import { PIECES, type PieceKind } from '../engine/parts/index.js';
import type { Figure, Scene } from '../engine/scene.js';
import * as sprites from './picture/piece-sprites.js';
import type { Sprite } from './picture/sprite.js';

interface Likeness {
  readonly emoji: string;
  readonly sprite: Sprite;
}

interface Artwork extends Likeness {
  /** It fills its tile, and routes and other pieces are drawn over it. */
  readonly isGround?: boolean;
  /** How it looks once it has caught the rat. */
  readonly fed?: Likeness;
}

/**
 * Each piece differs in shape, so that none is told by colour alone. Its glyph is in its rules,
 * and its name is the message `piece-KIND`.
 */
export const ARTWORK: Record<PieceKind, Artwork> = {
  cat: { emoji: '🐱', sprite: sprites.CAT, fed: { emoji: '😼', sprite: sprites.FED_CAT } },
  crate: { emoji: '📦', sprite: sprites.CRATE },
  cheese: { emoji: '🧀', sprite: sprites.CHEESE },
  key: { emoji: '🔑', sprite: sprites.KEY },
  door: { emoji: '🚪', sprite: sprites.DOOR },
  trap: { emoji: '💀', sprite: sprites.TRAP, fed: { emoji: '💥', sprite: sprites.SPRUNG_TRAP } },
  hole1: { emoji: '1️⃣', sprite: sprites.FIRST_HOLE },
  hole2: { emoji: '2️⃣', sprite: sprites.SECOND_HOLE },
  ice: { emoji: '🧊', sprite: sprites.ICE, isGround: true },
};

export function isPiece(kind: Figure['kind']): kind is PieceKind {
  return kind in ARTWORK;
}

/** Where a piece has caught the player or the rat, if one has. */
export function catchIn({ pieces }: Scene): Tile | undefined {
  const walker = pieces.find(({ kind }) => kind === 'player' || kind === 'rat');
  const isCatcher = ({ kind, tile }: Figure) =>
    tile === walker?.tile && isPiece(kind) && PIECES[kind].catches;
  return pieces.find(isCatcher)?.tile;
}

export function likenessOf(kind: PieceKind, hasCaught: boolean): Likeness {
  return (hasCaught && ARTWORK[kind].fed) || ARTWORK[kind];
}

export function isExitShut({ pieces }: Scene): boolean {
  return pieces.some(({ kind }) => isPiece(kind) && PIECES[kind].barsExit);
}
