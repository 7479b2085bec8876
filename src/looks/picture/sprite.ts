import type { Canvas, Point } from './canvas.js';
import type { Ink } from './palette.js';

/** Rows of symbols, one a pixel. A symbol with no ink is see-through. */
export type Sprite = readonly string[];

export function widthOf(sprite: Sprite): number {
  return sprite[0]?.length ?? 0;
}

export function turnClockwise(sprite: Sprite): Sprite {
  const upward = sprite.toReversed();
  return Array.from({ length: widthOf(sprite) }, (_, x) => upward.map((row) => row[x]).join(''));
}

export function drawSprite(
  canvas: Canvas,
  sprite: Sprite,
  { x, y }: Point,
  scale: number,
  inks: Readonly<Record<string, Ink>>,
): void {
  for (const [row, symbols] of sprite.entries()) {
    for (const [column, symbol] of [...symbols].entries()) {
      const ink = inks[symbol];
      const pixel = { x: x + column * scale, y: y + row * scale, width: scale, height: scale };
      if (ink !== undefined) canvas.fill(pixel, ink);
    }
  }
}
