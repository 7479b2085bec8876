import { GifWriter } from 'omggif';
import type { Canvas } from './canvas.js';
import { INK, PALETTE } from './palette.js';
import { type Patch, patchBetween } from './patch.js';

/** A GIF counts time in ticks of a hundredth of a second. */
const LEAST_DELAY = 4;
const HOLDING_TICKS = 150;

/** Costly frames stay up longer, which bounds the work whatever is shown. */
const PIXELS_PER_TICK = 16_000;
/** Painting a tile costs about as much as compressing this many pixels. */
const PIXELS_PER_TILE = 2;

const LOOP_FOR_EVER = 0;
const KEEP_PREVIOUS_FRAME = 1;

interface Film {
  /** Asked for steps in rising order, though not for every one. */
  frameAt(step: number): Canvas;
  readonly lastStep: number;
  /** How long it moves, before it holds its last frame. */
  readonly seconds: number;
  /** How many tiles a frame paints. */
  readonly tiles: number;
}

export function encodeGif({ frameAt, lastStep, seconds, tiles }: Film): Uint8Array {
  const movingTicks = Math.round(seconds * 100);
  let frame = frameAt(0);
  let patch: Patch = { x: 0, y: 0, canvas: frame };
  // omggif silently drops what overflows a typed array, but a plain one grows.
  const bytes: number[] = [];
  const options = { palette: PALETTE, loop: LOOP_FOR_EVER };
  const gif = new GifWriter(bytes, frame.width, frame.height, options);

  let elapsed = 0;
  for (let step = 0; step < lastStep; ) {
    const cost = tiles * PIXELS_PER_TILE + (step === 0 ? 0 : patch.canvas.pixels.length);
    const leastDelay = Math.max(LEAST_DELAY, cost / PIXELS_PER_TICK);
    step = Math.min(lastStep, step + Math.ceil((leastDelay * lastStep) / movingTicks));
    const delay = Math.max(LEAST_DELAY, Math.round((step * movingTicks) / lastStep) - elapsed);
    addFrame(gif, patch, delay);
    elapsed += delay;
    const next = frameAt(step);
    patch = patchBetween(frame, next);
    frame = next;
  }
  addFrame(gif, patch, movingTicks + HOLDING_TICKS - elapsed);
  gif.end();
  return Uint8Array.from(bytes);
}

function addFrame(gif: GifWriter, { x, y, canvas }: Patch, delay: number): void {
  // omggif only indexes the pixels, though its types ask for an array.
  const pixels = canvas.pixels as unknown as number[];
  const options = { delay, transparent: INK.clear, disposal: KEEP_PREVIOUS_FRAME };
  gif.addFrame(x, y, canvas.width, canvas.height, pixels, options);
}
