import { type PuzzleKind, positionOf } from '../engine/maze/maze.js';
import { PIECES, type PieceKind } from '../engine/parts/index.js';
import type { Figure, Scene } from '../engine/scene.js';
import { ARTWORK, catchIn, isExitShut, isPiece, likenessOf } from './artwork.js';
import { tilesIn, windowAround } from './framing.js';
import { type Keyed, keyOf } from './key.js';
import type { Look } from './look.js';

/** Discord cuts a message off at about 200 emoji. */
const LONGEST_SIDE = 13;
/** A wider row wraps on the narrowest phones, which is worth it only to see a maze whole. */
const SCROLLING = { width: 11, height: LONGEST_SIDE };

export const EMOJI = {
  wall: '🟫',
  floor: '⬛',
  start: '🚩',
  exit: '🏁',
  fog: '🌫️',
  trail: '🔹',
  route: '🔸',
  both: '🔶',
  spent: '🔹',
  player: '🐀',
  rat: '🐀',
  probe: '🔍',
  cursor: '🎯',
};
export const SHUT_EXIT = '🔒';

/** A cat, a crate and a door would be lost against brown. */
export const WALLS: Partial<Record<PuzzleKind, string>> = { cat: '🟪', mix: '🟪' };

export const emojiLook: Look = (scene, say, wording) => {
  const sights = {
    ...EMOJI,
    wall: (scene.puzzle && WALLS[scene.puzzle]) ?? EMOJI.wall,
    floor: scene.ground ? ARTWORK[scene.ground].emoji : EMOJI.floor,
    exit: isExitShut(scene) ? SHUT_EXIT : EMOJI.exit,
  };
  const caughtAt = catchIn(scene);
  const emojiOf = ({ kind, tile }: Figure) =>
    isPiece(kind) ? likenessOf(kind, tile === caughtAt).emoji : EMOJI[kind];
  const figures = new Map(scene.pieces.map((figure) => [figure.tile, emojiOf(figure)]));

  const isWhole = Math.max(scene.width, scene.height) <= LONGEST_SIDE;
  const window = windowAround(scene, positionOf(scene, scene.focus), isWhole ? scene : SCROLLING);
  const grid = tilesIn(scene, window)
    .map((tile) => figures.get(tile) ?? sights[scene.sightAt(tile)])
    .map((each, index) => (index > 0 && index % window.width === 0 ? `\n${each}` : each))
    .join('');
  const markOf = (thing: Keyed) => (thing === 'exit' ? exitMarksOf(scene) : EMOJI[thing]);
  const key = keyOf(scene, { markOf, markOfPiece: emojiOfPiece }, say, wording);
  return { grid, key, window };
};

export function emojiOfPiece(kind: PieceKind): string {
  return ARTWORK[kind].emoji;
}

function exitMarksOf({ pieceKinds }: Scene) {
  const canBeShut = pieceKinds.some((kind) => PIECES[kind].barsExit);
  return canBeShut ? { oneOf: [SHUT_EXIT, EMOJI.exit] } : EMOJI.exit;
}
