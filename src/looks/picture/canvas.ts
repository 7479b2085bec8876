import { INK, type Ink } from './palette.js';

/** In pixels from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** One ink a pixel, row by row. All that is drawn must lie inside it. */
export class Canvas {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    background: Ink = INK.clear,
  ) {
    this.pixels = new Uint8Array(width * height).fill(background);
  }

  copy(): Canvas {
    const copy = new Canvas(this.width, this.height);
    copy.pixels.set(this.pixels);
    return copy;
  }

  row(y: number): Uint8Array {
    return this.pixels.subarray(y * this.width, (y + 1) * this.width);
  }

  rows(): Uint8Array[] {
    return Array.from({ length: this.height }, (_, y) => this.row(y));
  }

  fill({ x, y, width, height }: Rectangle, ink: Ink): void {
    for (let row = y; row < y + height; row++) {
      const first = row * this.width + x;
      // Most rectangles are a few pixels wide, where a loop beats the call to `fill`.
      if (width < 16) for (let at = first; at < first + width; at++) this.pixels[at] = ink;
      else this.pixels.fill(ink, first, first + width);
    }
  }

  fillRounded({ x, y, width, height }: Rectangle, radius: number, ink: Ink): void {
    for (let row = 0; row < height; row++) {
      const intoCorner = Math.max(0, radius - Math.min(row, height - 1 - row) - 0.5);
      const inset = Math.round(radius - Math.sqrt(radius ** 2 - intoCorner ** 2));
      this.row(y + row).fill(ink, x + inset, x + width - inset);
    }
  }

  /** A circle's outline. Unlike other shapes, it may cross the canvas's edge. */
  ring({ x, y }: Point, radius: number, thickness: number, ink: Ink): void {
    for (let down = -radius; down < radius; down++) {
      for (let across = -radius; across < radius; across++) {
        const distance = Math.sqrt((across + 0.5) ** 2 + (down + 0.5) ** 2);
        const isOnRing = distance <= radius && distance > radius - thickness;
        const isInside = x + across >= 0 && x + across < this.width;
        if (isOnRing && isInside) this.pixels[(y + down) * this.width + x + across] = ink;
      }
    }
  }

  paste(other: Canvas, at: Point): void {
    this.pasteRows(other.rows(), at);
  }

  pasteRows(rows: readonly Uint8Array[], { x, y }: Point): void {
    let at = y * this.width + x;
    for (const row of rows) {
      this.pixels.set(row, at);
      at += this.width;
    }
  }
}

export function shrink({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function centreOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

/** The smallest rectangle that holds both. */
export function span(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}
