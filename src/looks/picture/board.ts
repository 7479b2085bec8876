import { type Window, wholeOf } from '../../engine/maze/window.js';
import { phrase } from '../../engine/phrase.js';
import type { Scene } from '../../engine/scene.js';
import { emojiOfPiece } from '../emoji.js';
import { windowAround } from '../framing.js';
import { type Keyed, keyOf } from '../key.js';
import type { Look } from '../look.js';
import { describeScene } from './alt-text.js';
import { Canvas } from './canvas.js';
import { LONGEST_LEGIBLE } from './layout.js';
import { Painter } from './painter.js';
import { encodePng } from './png.js';

const WINDOW = { width: 31, height: 27 };

export const pictureLook: Look = (scene, say, wording) => {
  const window = windowOf(scene);
  const canvas = new Painter(scene, window).paint(scene);
  const bytes = encodePng(scene.puzzle ? squared(canvas) : canvas);
  const picture = { name: 'board.png', bytes, alt: describeScene(scene, say) };
  const markOf = (thing: Keyed) => phrase(`art-${thing}`);
  const key = keyOf(scene, { markOf, markOfPiece: emojiOfPiece }, say, wording);
  return { picture, key, window };
};

/** A phone stretches a picture to its width, and a tall one would push the title off the screen. */
function squared(canvas: Canvas): Canvas {
  if (canvas.width >= canvas.height) return canvas;
  const square = new Canvas(canvas.height, canvas.height);
  square.paste(canvas, { x: 0, y: 0 });
  return square;
}

/** It widens the scene's own window, and so holds still when that does. */
function windowOf(scene: Scene): Window {
  const { top, left, width, height } = scene.window;
  const isWhole = width === scene.width && height === scene.height;
  if (isWhole || Math.max(scene.width, scene.height) <= LONGEST_LEGIBLE) return wholeOf(scene);
  const middle = { row: top + Math.floor(height / 2), column: left + Math.floor(width / 2) };
  return windowAround(scene, middle, WINDOW);
}
