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

/** With a line of `o` all round it, so that it stands out on any ground. */
export function outlined(sprite: Sprite): Sprite {
  const isInked = (x: number, y: number) => (sprite[y]?.[x] ?? '.') !== '.';
  const symbolAt = (x: number, y: number) => {
    if (isInked(x, y)) return sprite[y]?.[x];
    return isInked(x - 1, y) || isInked(x + 1, y) || isInked(x, y - 1) || isInked(x, y + 1)
      ? 'o'
      : '.';
  };
  return Array.from({ length: sprite.length + 2 }, (_, y) =>
    Array.from({ length: widthOf(sprite) + 2 }, (_, x) => symbolAt(x - 1, y - 1)).join(''),
  );
}

export function drawSprite(
  canvas: Canvas,
  sprite: Sprite,
  { x, y }: Point,
  scale: number,
  inks: Readonly<Record<string, Ink>>,
): void {
  for (const [row, symbols] of sprite.entries()) {
    for (let column = 0; column < symbols.length; column++) {
      const ink = inks[symbols.charAt(column)];
      const pixel = { x: x + column * scale, y: y + row * scale, width: scale, height: scale };
      if (ink !== undefined) canvas.fill(pixel, ink);
    }
  }
}
