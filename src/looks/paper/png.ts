import { encode } from 'fast-png';
import type { Drawing, Segment } from './drawing.js';

const MOST_PIXELS_PER_TILE = 50;
/** Across a page at 300 dots an inch. */
const LONGEST_PIXELS = 2400;
const WHITE = 255;
const CHANNELS = 3;

export function drawPng(drawing: Drawing): Uint8Array {
  const longest = Math.max(drawing.width, drawing.height);
  const scale = Math.min(MOST_PIXELS_PER_TILE, Math.floor(LONGEST_PIXELS / longest));
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  const data = new Uint8Array(width * height * CHANNELS).fill(WHITE);
  for (const { colour, thickness, segments } of drawing.layers) {
    const ink = (x: number, y: number) => data.set(colour, (y * width + x) * CHANNELS);
    for (const segment of segments) drawSegment(segment, thickness, scale, ink);
  }
  return encode({ width, height, data, channels: CHANNELS });
}

/** Inks every pixel that the pen covers. Edges stay hard, which prints best. */
function drawSegment(
  [[fromX, fromY], [toX, toY]]: Segment,
  thickness: number,
  scale: number,
  ink: (x: number, y: number) => void,
): void {
  const radius = thickness / 2;
  const [runX, runY] = [toX - fromX, toY - fromY];
  const lengthSquared = runX ** 2 + runY ** 2 || 1;
  const first = (from: number, to: number) => Math.floor((Math.min(from, to) - radius) * scale);
  const last = (from: number, to: number) => (Math.max(from, to) + radius) * scale;
  for (let y = first(fromY, toY); y <= last(fromY, toY); y++) {
    for (let x = first(fromX, toX); x <= last(fromX, toX); x++) {
      const [offX, offY] = [x / scale - fromX, y / scale - fromY];
      const along = Math.min(1, Math.max(0, (offX * runX + offY * runY) / lengthSquared));
      if ((offX - along * runX) ** 2 + (offY - along * runY) ** 2 < radius ** 2) ink(x, y);
    }
  }
}
