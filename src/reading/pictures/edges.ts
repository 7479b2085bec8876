import type { Box } from './pixels.js';
import { sum } from './statistics.js';
import { isTinted, type Tones } from './tones.js';

/** A line across the maze along which ink begins or ends. */
export interface Edge {
  /** To a fraction of a pixel. */
  readonly at: number;
  /** How many of the lines that were scanned met it. */
  readonly weight: number;
}

/** What is met on the way across a box, in one direction. */
export interface Edges {
  readonly from: number;
  readonly to: number;
  readonly intoInk: readonly Edge[];
  readonly outOfInk: readonly Edge[];
  /** How many edges one line meets, on average. */
  readonly perLine: number;
}

const MOST_LINES = 400;

export const weightOf = (edges: readonly Edge[]) => sum(edges.map(({ weight }) => weight));

export function edgesAcross(tones: Tones, cut: number, box: Box, axis: 'x' | 'y'): Edges {
  const { shades, width } = tones;
  const [from, to, step, firstLine, endLine, lineStep] =
    axis === 'x'
      ? [box.left, box.right, 1, box.top, box.bottom, width]
      : [box.top, box.bottom, width, box.left, box.right, 1];
  const [into, outOf] = [new Tally(to), new Tally(to)];
  const lines = Math.min(MOST_LINES, endLine - firstLine);
  for (let line = 0; line < lines; line++) {
    const origin = (firstLine + Math.floor((line * (endLine - firstLine)) / lines)) * lineStep;
    for (let at = from + 1; at < to; at++) {
      const before = shades[origin + (at - 1) * step] ?? 0;
      const after = shades[origin + at * step] ?? 0;
      if (before >= cut === after >= cut || isTinted(before) || isTinted(after)) continue;
      (after >= cut ? into : outOf).add(at, (cut - before) / (after - before) - 0.5);
    }
  }
  const perLine = (into.count + outOf.count) / lines;
  // The outer wall's own edges count for less, as it is often thicker than the rest.
  const intoInk = [{ at: from, weight: lines / 3 }, ...into.edges()];
  return {
    from,
    to,
    intoInk,
    outOfInk: [...outOf.edges(), { at: to, weight: lines / 3 }],
    perLine,
  };
}

class Tally {
  count = 0;
  readonly #weights: Uint16Array;
  readonly #offsets: Float32Array;

  constructor(length: number) {
    this.#weights = new Uint16Array(length);
    this.#offsets = new Float32Array(length);
  }

  add(pixel: number, offset: number): void {
    this.count += 1;
    this.#weights[pixel] = (this.#weights[pixel] ?? 0) + 1;
    this.#offsets[pixel] = (this.#offsets[pixel] ?? 0) + offset;
  }

  edges(): Edge[] {
    const edges: Edge[] = [];
    this.#weights.forEach((weight, pixel) => {
      if (weight > 0) edges.push({ at: pixel + (this.#offsets[pixel] ?? 0) / weight, weight });
    });
    return edges;
  }
}
