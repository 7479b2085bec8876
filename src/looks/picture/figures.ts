import type { Direction } from '../../engine/maze/direction.js';
import type { Canvas, Rectangle } from './canvas.js';
import { INK } from './palette.js';
import { drawSprite, type Sprite, turnClockwise, widthOf } from './sprite.js';

const INKS = { o: INK.floor, W: INK.white, f: INK.fur, p: INK.pink, S: INK.start, E: INK.exit };

/** Figures stay this many pixels a symbol however small the tiles, so that they can be found. */
const LEAST_SCALE = 2;

/** How far a figure may reach beyond its tile, in pixels. */
export const OVERHANG = 16;

export const START = [
  '..ooooo..',
  '.ooSSSoo.',
  'ooSSSSSoo',
  'oSSoooSSo',
  'oSSoooSSo',
  'oSSoooSSo',
  'ooSSSSSoo',
  '.ooSSSoo.',
  '..ooooo..',
];

export const EXIT = [
  'EEEEEEEEEE',
  'EEEooEEooE',
  'EEEooEEooE',
  'EooEEooEEE',
  'EooEEooEEE',
  'EEEooEEooE',
  'EEEooEEooE',
  'EooEEooEEE',
  'EooEEooEEE',
  'EEEEEEEEEE',
];

const RAT_GOING_RIGHT = [
  '.................',
  '.................',
  '.........ooo.....',
  '........opppo....',
  '.....ooofpppo....',
  '....offffpppo....',
  '...offWWWfWWWoo..',
  '.ooofWWWWWWWoWWo.',
  'opppWWWWWWWWWWWpp',
  'pooofWWWWWWWoWWo.',
  'po.offWWWfWWWoo..',
  'po..offffpppo....',
  'opo..ooofpppo....',
  '.opo....opppo....',
  '..o......ooo.....',
  '.................',
  '.................',
];
const RAT_GOING_DOWN = turnClockwise(RAT_GOING_RIGHT);
const RAT_GOING_LEFT = turnClockwise(RAT_GOING_DOWN);

export const RAT: Record<Direction, Sprite> = {
  up: turnClockwise(RAT_GOING_LEFT),
  right: RAT_GOING_RIGHT,
  down: RAT_GOING_DOWN,
  left: RAT_GOING_LEFT,
};

/** Centres a square figure on a tile, at the largest whole scale that fits. */
export function drawFigure(canvas: Canvas, figure: Sprite, tile: Rectangle): void {
  const scale = Math.max(LEAST_SCALE, Math.floor(tile.width / widthOf(figure)));
  const inset = Math.floor((tile.width - scale * widthOf(figure)) / 2);
  drawSprite(canvas, figure, { x: tile.x + inset, y: tile.y + inset }, scale, INKS);
}
