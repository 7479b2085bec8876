import { encode } from 'fast-png';
import { Canvas } from '../picture/canvas.js';
import { drawLetters, widthOfText } from '../picture/font.js';
import {
  type Box,
  type Colour,
  type Drawing,
  LABEL_SIZE,
  type Label,
  type Segment,
} from './drawing.js';

const MOST_PIXELS_PER_TILE = 50;
/** Across a page at 300 dots an inch. */
const LONGEST_PIXELS = 2400;
const WHITE = 255;
const CHANNELS = 3;
/** The font's height, and that of its baseline, in its own dots. */
const FONT = { height: 11, baseline: 7 };

type Inking = (x: number, y: number) => void;

export function drawPng(drawing: Drawing): Uint8Array {
  const longest = Math.max(drawing.width, drawing.height);
  const scale = Math.min(MOST_PIXELS_PER_TILE, Math.floor(LONGEST_PIXELS / longest));
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  const data = new Uint8Array(width * height * CHANNELS).fill(WHITE);
  const inking = (colour: Colour) => (x: number, y: number) =>
    data.set(colour, (y * width + x) * CHANNELS);
  for (const { colour, thickness = 0, segments = [], boxes = [] } of drawing.layers) {
    for (const segment of segments) drawSegment(segment, thickness, scale, inking(colour));
    for (const box of boxes) drawBox(box, scale, inking(colour));
  }
  for (const label of drawing.labels) drawLabel(label, scale, inking([0, 0, 0]));
  return encode({ width, height, data, channels: CHANNELS });
}

/** Inks every pixel that the pen covers. Edges stay hard, which prints best. */
function drawSegment(
  [[fromX, fromY], [toX, toY]]: Segment,
  thickness: number,
  scale: number,
  ink: Inking,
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

function drawBox([left, top, width, height]: Box, scale: number, ink: Inking): void {
  const pixel = (length: number) => Math.round(length * scale);
  for (let y = pixel(top); y < pixel(top + height); y++) {
    for (let x = pixel(left); x < pixel(left + width); x++) ink(x, y);
  }
}

function drawLabel({ text, at: [left, baseline] }: Label, scale: number, ink: Inking): void {
  const dots = new Canvas(widthOfText(text), FONT.height);
  drawLetters(dots, text, { x: 0, y: 0 }, { scale: 1, ink: 1 });
  const dot = LABEL_SIZE / FONT.height;
  for (const [at, isInked] of dots.pixels.entries()) {
    const [across, down] = [at % dots.width, Math.floor(at / dots.width) - FONT.baseline];
    if (isInked) drawBox([left + across * dot, baseline + down * dot, dot, dot], scale, ink);
  }
}
