import { LEVELS_A_WORLD, type Place } from '../../engine/journey/worlds.js';
import { Canvas, type Point, shrink } from '../picture/canvas.js';
import { card } from '../picture/card.js';
import { FIGURE_INKS, PLAYER, SHUT_EXIT } from '../picture/figures.js';
import { drawLetters, type Lettering, widthOfText } from '../picture/font.js';
import { INK, type Ink } from '../picture/palette.js';
import * as pieces from '../picture/piece-sprites.js';
import { encodePng } from '../picture/png.js';
import { STAR, TROPHY } from '../picture/prizes.js';
import { drawSprite, outlined, type Sprite, widthOf } from '../picture/sprite.js';

export interface MappedWorld {
  readonly world: number;
  readonly isOpen: boolean;
  /** On each of its levels. */
  readonly stars: readonly number[];
}

/** For each world, what stands for it and the colour of its stones. */
const SCENERY: readonly (readonly [Sprite, Ink])[] = [
  [pieces.CHEESE, INK.cream],
  [outlined(pieces.ICE), INK.ice],
  [pieces.CRATE, INK.wood],
  [pieces.KEY, INK.lime],
  [pieces.CAT, INK.ginger],
  [pieces.TRAP, INK.pink],
  [pieces.FIRST_HOLE, INK.start],
  [pieces.DOOR, INK.lilac],
  [pieces.FED_CAT, INK.spent],
  [TROPHY, INK.exit],
];

const PADLOCK = ['..###..', '.#...#.', '.#...#.', '#######', '###.###', '###.###', '#######'];
const STAR_SLOTS = 3;

/** The room at the left of a world, for its number and its picture. */
const SIGN = 104;
const STRIDE = 56;
const STONE = 44;
const WIDTH = SIGN + LEVELS_A_WORLD * STRIDE + 6;
const GAP = 6;

/** The worlds from top to bottom, under their total of stars. The player stands `here`. */
export function drawMap(worlds: readonly MappedWorld[], here?: Place): Uint8Array {
  const bands = worlds.map((world) => (world.isOpen ? openBand(world, here) : shutBand(world)));
  return encodePng(card([tally(worlds.flatMap(({ stars }) => stars)), ...bands], 1));
}

function tally(stars: readonly number[]): Canvas {
  const canvas = new Canvas(WIDTH, 60, INK.card);
  const total = stars.reduce((sum, each) => sum + each, 0);
  const most = stars.length * STAR_SLOTS;
  drawSprite(canvas, STAR, { x: 10, y: 8 }, 5, FIGURE_INKS);
  drawLetters(canvas, String(total), { x: 56, y: 8 }, { scale: 5, ink: INK.white });
  const bar = { x: 160, y: 16, width: WIDTH - 250, height: 20 };
  canvas.fillRounded(bar, 10, INK.rock);
  const width = Math.max(bar.height, Math.round((bar.width * total) / most));
  if (total > 0) canvas.fillRounded({ ...bar, width }, 10, INK.route);
  write(canvas, most, { x: WIDTH - 44, y: 26 }, { scale: 4, ink: INK.muted });
  return canvas;
}

function openBand({ world, stars }: MappedWorld, here?: Place): Canvas {
  const canvas = band(80, INK.floor);
  const [emblem, ink] = sceneryOf(world);
  write(canvas, world, { x: 26, y: 40 }, { scale: 4, ink });
  stamp(canvas, emblem, { x: 74, y: 40 }, 3, FIGURE_INKS);
  for (const [at, won] of stars.entries()) {
    const centre = { x: centreOfLevel(at), y: 28 };
    const path = { x: centre.x + STONE / 2, y: centre.y - 3, width: STRIDE - STONE, height: 6 };
    if (at < stars.length - 1) canvas.fill(path, won ? ink : INK.rock);
    const stone = { x: centre.x - STONE / 2, y: centre.y - STONE / 2, width: STONE, height: STONE };
    const isHere = here?.world === world && here.level === at + 1;
    canvas.fillRounded(stone, 12, won || isHere ? ink : INK.rockTop);
    if (!won || isHere) canvas.fillRounded(shrink(stone, 3), 9, INK.rock);
    if (isHere) stamp(canvas, PLAYER, centre, 3, FIGURE_INKS);
    else write(canvas, at + 1, centre, { scale: 3, ink: won ? INK.floor : INK.muted });
    for (let slot = 0; slot < STAR_SLOTS; slot++) {
      // In an arc, so that one level's stars stand apart from the next one's.
      const at = { x: centre.x + (slot - 1) * 15, y: slot === 1 ? 68 : 62 };
      stamp(canvas, STAR, at, 2, { y: slot < won ? INK.route : INK.rock });
    }
  }
  return canvas;
}

/** It shows what the world will bring in, and no more. */
function shutBand({ world, stars }: MappedWorld): Canvas {
  const canvas = band(38, INK.floorTile);
  write(canvas, world, { x: 26, y: 19 }, { scale: 3, ink: INK.rim });
  stamp(canvas, sceneryOf(world)[0], { x: 74, y: 19 }, 2, FIGURE_INKS);
  stamp(canvas, PADLOCK, { x: centreOfLevel(0), y: 19 }, 3, { '#': INK.rim });
  for (let at = 1; at < stars.length; at++) {
    canvas.fillRounded({ x: centreOfLevel(at) - 7, y: 12, width: 14, height: 14 }, 5, INK.rock);
  }
  return canvas;
}

function band(height: number, ink: Ink): Canvas {
  const canvas = new Canvas(WIDTH, height + GAP, INK.card);
  canvas.fillRounded({ x: 0, y: 0, width: WIDTH, height }, 12, ink);
  return canvas;
}

function sceneryOf(world: number): readonly [Sprite, Ink] {
  return SCENERY[world - 1] ?? [SHUT_EXIT, INK.white];
}

function centreOfLevel(at: number): number {
  return SIGN + at * STRIDE + STRIDE / 2;
}

function stamp(
  canvas: Canvas,
  sprite: Sprite,
  { x, y }: Point,
  scale: number,
  inks: Record<string, Ink>,
) {
  const corner = { x: x - ((widthOf(sprite) * scale) >> 1), y: y - ((sprite.length * scale) >> 1) };
  drawSprite(canvas, sprite, corner, scale, inks);
}

function write(canvas: Canvas, number: number, { x, y }: Point, style: Lettering): void {
  const [text, height] = [String(number), 7];
  const left = x - (((widthOfText(text) - 1) * style.scale) >> 1);
  drawLetters(canvas, text, { x: left, y: y - ((height * style.scale) >> 1) }, style);
}
