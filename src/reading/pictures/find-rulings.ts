import { type Edge, type Edges, edgesAcross, weightOf } from './edges.js';
import type { Box } from './pixels.js';
import { type Rhythm, rhythmsOf } from './rhythm.js';
import type { Ruling } from './ruling.js';
import { sum } from './statistics.js';
import type { Tones } from './tones.js';

/** A wall is thin if it takes less than this of a wall and a room together. */
const THIN = 0.36;
/** How much longer than wide a tile may be. */
const MOST_STRETCH = 2.2;
/** How far a line may lie from its beat, in pitches. */
const SLACK = 0.2;
const LEAST_FIT = 0.75;

/** The ways in which a box may be cut into tiles, the coarsest first. */
export function rulingsOf(tones: Tones, cut: number, box: Box): Ruling[] {
  const across = edgesAcross(tones, cut, box, 'x');
  const rhythmsAcross = rhythmsOf(across);
  if (rhythmsAcross.length === 0) return [];
  const down = edgesAcross(tones, cut, box, 'y');
  const pairs = rhythmsOf(down).flatMap((y) => rhythmsAcross.map((x) => ({ x, y })));
  const likely = pairs.filter(({ x, y }, at) => {
    const stretch = Math.max(x.pitch / y.pitch, y.pitch / x.pitch);
    return stretch < (at === 0 ? MOST_STRETCH : 1.1);
  });
  const rulings = likely.flatMap(({ x, y }) => {
    const isThin = wallShare(x) + wallShare(y) < 2 * THIN;
    const rooms = { columns: roomLines(across, x), rows: roomLines(down, y), isThin };
    const blocks = { columns: blockLines(across, x), rows: blockLines(down, y), isThin: false };
    const isEven = (rhythm: Rhythm) => Math.abs(wallShare(rhythm) - 0.5) < 0.04;
    if (isEven(x) && isEven(y)) {
      const [columns, rows] = [blockLines(across, halved(x)), blockLines(down, halved(y))];
      return [{ columns, rows, isThin }, rooms];
    }
    const isInStep = (rhythm: Rhythm) => Math.abs(wallShare(rhythm) - 0.5) > 0.25;
    if (!isInStep(x) || !isInStep(y)) return [rooms];
    // Corridors as thin as lines are lines, in the other colour.
    return isThin ? [blocks, rooms] : [blocks];
  });
  const fitted = rulings.map((ruling) => ({
    ruling,
    tiles: ruling.columns.length * ruling.rows.length,
    fit: Math.min(fitOf(ruling.columns, across), fitOf(ruling.rows, down)),
  }));
  // Many more lines are bound to meet more edges, so only rulings of like size are rivals.
  const isOutdone = ({ tiles, fit }: (typeof fitted)[number]) =>
    fitted.some((rival) => rival.tiles < 3 * tiles && rival.fit > fit + 0.04);
  const good = fitted.filter((each) => each.fit >= LEAST_FIT && !isOutdone(each));
  return good.sort((a, b) => a.tiles - b.tiles).map(({ ruling }) => ruling);
}

/** The share of the edges that lie on the lines. */
function fitOf(lines: readonly number[], { from, to, intoInk, outOfInk }: Edges): number {
  const tile = (to - from) / lines.length;
  const slack = tile < 3 ? 0.75 : Math.max(1.1, tile / 6);
  const edges = [...intoInk, ...outOfInk];
  const onLines = edges.filter(({ at }) => lines.some((line) => Math.abs(line - at) <= slack));
  return weightOf(onLines) / weightOf(edges);
}

function wallShare({ pitch, intoInk, outOfInk }: Rhythm): number {
  const turns = (outOfInk - intoInk) / pitch;
  return turns - Math.floor(turns);
}

const halved = (rhythm: Rhythm) => ({ ...rhythm, pitch: rhythm.pitch / 2 });

/** Tiles of one size, any of which may be a wall. */
function blockLines(edges: Edges, rhythm: Rhythm): number[] {
  const { pitch, intoInk } = rhythm;
  const share = wallShare(rhythm);
  const phase = intoInk + ((share - Math.round(share)) * pitch) / 2;
  const all = [...edges.intoInk, ...edges.outOfInk];
  const inner = beatsBetween(edges.from + 0.4 * pitch, edges.to - 0.4 * pitch, phase, pitch);
  return [edges.from, ...inner.map((beat) => settle(beat, all, pitch)), edges.to];
}

/** Walls of one width and rooms of another, by turns. An outer wall may be thicker, or cut off. */
function roomLines(edges: Edges, rhythm: Rhythm): number[] {
  const { from, to } = edges;
  const { pitch, intoInk } = rhythm;
  const wall = wallShare(rhythm) * pitch;
  const overhang = Math.min(0.25 * pitch, 1 + 0.15 * pitch);
  const centres = beatsBetween(from - overhang, to + overhang, intoInk + wall / 2, pitch);
  const lines = centres.flatMap((centre) => {
    const begins = settle(centre - wall / 2, edges.intoInk, pitch);
    const ends = settle(centre + wall / 2, edges.outOfInk, pitch);
    return [Math.min(begins, ends), Math.max(begins, ends)];
  });
  const inner = lines.slice(1, -1).map((line) => Math.min(to - 1, Math.max(from + 1, line)));
  return [from, ...inner, to];
}

function beatsBetween(from: number, to: number, phase: number, pitch: number): number[] {
  const [first, last] = [Math.ceil((from - phase) / pitch), Math.floor((to - phase) / pitch)];
  return Array.from({ length: last - first + 1 }, (_, beat) => phase + (first + beat) * pitch);
}

/** Scaling and careless drawing leave lines off their beat, so each goes where its edges are. */
function settle(beat: number, edges: readonly Edge[], pitch: number): number {
  const near = edges.filter(({ at }) => Math.abs(at - beat) <= Math.max(0.5, SLACK * pitch));
  const heaviest = Math.max(...near.map(({ weight }) => weight));
  const main = near.filter(({ weight }) => weight >= heaviest / 2);
  const weights = weightOf(main);
  return weights > 0 ? sum(main.map(({ at, weight }) => at * weight)) / weights : beat;
}
