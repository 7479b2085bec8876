import type { Canvas, Point } from './canvas.js';
import { PAW } from './figures.js';
import { drawLetters, type Lettering, widthOfText } from './font.js';
import { INK } from './palette.js';
import { drawSprite } from './sprite.js';

/** As tall as a digit. They stand in for words, which the font has in few languages. */
const ICONS = {
  steps: { ink: INK.pink, sprite: PAW },
  tiles: {
    ink: INK.spent,
    sprite: ['###.###', '###.###', '###.###', '.......', '###.###', '###.###', '###.###'],
  },
  route: {
    ink: INK.route,
    sprite: ['..#####', '..#####', '..##...', '..##...', '..##...', '####...', '####...'],
  },
  stuck: {
    ink: INK.failure,
    sprite: ['##...##', '###.###', '.#####.', '..###..', '.#####.', '###.###', '##...##'],
  },
  clock: {
    ink: INK.muted,
    sprite: ['..###..', '.#.#.#.', '#..#..#', '#..##.#', '#.....#', '.#...#.', '..###..'],
  },
};

type Icon = keyof typeof ICONS;

/** With the space after it. */
const ICON_WIDTH = 9;
const GAP = 3;

/** An icon and its text. Returns where the next one goes. */
export function drawEntry(
  canvas: Canvas,
  icon: Icon,
  text: string,
  at: Point,
  style: Lettering,
): Point {
  const { sprite, ink } = ICONS[icon];
  drawSprite(canvas, sprite, at, style.scale, { '#': ink });
  drawLetters(canvas, text, { x: at.x + ICON_WIDTH * style.scale, y: at.y }, style);
  return { x: at.x + widthOfEntry(text) * style.scale, y: at.y };
}

/** In pixels at a scale of 1. */
export function widthOfEntry(text: string): number {
  return ICON_WIDTH + widthOfText(text) + GAP;
}
