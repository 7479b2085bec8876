import { type PuzzleKind, positionOf } from '../engine/maze/maze.js';
import type { Scene } from '../engine/scene.js';
import { tilesIn, windowAround } from './framing.js';
import { keyOf } from './key.js';
import type { Look } from './look.js';
import { catchIn, isExitShut } from './plight.js';

/** A phone wraps a longer row, and Discord cuts a message off at about 200 emoji. */
const MOST = { width: 13, height: 13 };

const EMOJI = {
  wall: '🟫',
  floor: '⬛',
  exit: '🏁',
  fog: '🌫️',
  trail: '🔹',
  route: '🔸',
  both: '🔶',
  spent: '🔹',
  player: '🐀',
  rat: '🐀',
  probe: '🔍',
  cat: '🐱',
  cheese: '🧀',
  ice: '🟦',
  crate: '📦',
  key: '🔑',
  door: '🚪',
  trap: '🪤',
  hole1: '🕳️',
  hole2: '🌀',
};
const CAUGHT = '😼';
const SHUT_EXIT = '🔒';

const SCENERY: Record<PuzzleKind, Partial<typeof EMOJI>> = {
  cat: { wall: '🟪' },
  cheese: {},
  mix: {},
  ice: { wall: '⬜', floor: EMOJI.ice },
};

export const emojiLook: Look = (scene, say) => {
  const emoji = { ...EMOJI, ...(scene.puzzle && SCENERY[scene.puzzle]) };
  const sights = isExitShut(scene) ? { ...emoji, exit: SHUT_EXIT } : emoji;
  const pieces = new Map(scene.pieces.map(({ tile, kind }) => [tile, emoji[kind]]));
  const caughtAt = catchIn(scene);
  if (caughtAt !== undefined) pieces.set(caughtAt, CAUGHT);

  const window = windowAround(scene, positionOf(scene, scene.focus), MOST);
  const grid = tilesIn(scene, window)
    .map((tile) => pieces.get(tile) ?? sights[scene.sightAt(tile)])
    .map((each, index) => (index > 0 && index % window.width === 0 ? `\n${each}` : each))
    .join('');
  const marks = { ...emoji, exit: exitMarksOf(scene) };
  return { grid, key: keyOf(scene, (thing) => marks[thing], say), window };
};

function exitMarksOf({ puzzle }: Scene) {
  return puzzle === 'cheese' ? { oneOf: [SHUT_EXIT, EMOJI.exit] } : EMOJI.exit;
}
