import { DIRECTIONS } from '../../engine/maze/direction.js';
import { beside, positionOf } from '../../engine/maze/maze.js';
import { type Window, wholeOf } from '../../engine/maze/window.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Scene } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';
import { windowAround } from '../framing.js';
import { keyOf } from '../key.js';
import type { Look } from '../look.js';
import { LONGEST_LEGIBLE } from './layout.js';
import { Painter } from './painter.js';
import { fitAlt } from './picture.js';
import { encodePng } from './png.js';

const WINDOW = { width: 31, height: 27 };

export const pictureLook: Look = (scene, say) => {
  const window = windowOf(scene);
  const bytes = encodePng(new Painter(scene, window).paint(scene));
  const picture = { name: 'board.png', bytes, alt: describeScene(scene, say) };
  return { picture, key: keyOf(scene, (thing) => phrase(`art-${thing}`), say), window };
};

/** It widens the scene's own window, and so holds still when that does. */
function windowOf(scene: Scene): Window {
  const { top, left, width, height } = scene.window;
  const isWhole = width === scene.width && height === scene.height;
  if (isWhole || Math.max(scene.width, scene.height) <= LONGEST_LEGIBLE) return wholeOf(scene);
  const middle = { row: top + Math.floor(height / 2), column: left + Math.floor(width / 2) };
  return windowAround(scene, middle, WINDOW);
}

/** Enough to play by, for someone who can't see the picture. */
export function describeScene(scene: Scene, say: Say): string {
  const at = (tile: number) => {
    const { row, column } = positionOf(scene, tile);
    return phrase('alt-place', { row: row + 1, column: column + 1 });
  };
  const sentences: Phrase[] = [phrase('alt-maze', { width: scene.width, height: scene.height })];
  if (scene.subject === 'review') sentences.push(phrase('alt-start', { place: at(scene.start) }));
  for (const { kind, tile } of scene.pieces) {
    sentences.push(phrase(`alt-piece-${kind}`, { place: at(tile) }));
  }
  const [exit] = scene.exits;
  if (exit !== undefined) {
    sentences.push(phrase('alt-exit', { place: at(exit), exits: scene.exits.length }));
  }
  const ways = DIRECTIONS.filter((way) => {
    const next = beside(scene, scene.focus, way);
    return next !== undefined && scene.sightAt(next) !== 'wall';
  }).map((way) => phrase(`move-${way}`));
  if (scene.subject === 'game' && ways.length > 0) sentences.push(phrase('alt-ways', { ways }));
  return fitAlt(sentences.map((sentence) => say(sentence)));
}
