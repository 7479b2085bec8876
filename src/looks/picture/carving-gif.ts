import type { Site } from '../../engine/generators/site.js';
import { positionOf, type Tile } from '../../engine/maze/maze.js';
import { Canvas } from './canvas.js';
import { encodeGif } from './gif.js';
import { INK, type Ink } from './palette.js';

const INKS = { wall: INK.wallFoot, floor: INK.white, fresh: INK.ginger };
const LONGEST_PIXELS = 640;
const MOST_PIXELS_PER_TILE = 16;
const MOST_SECONDS = 7;
const MOST_SECONDS_PER_STROKE = 0.4;

/** The maze being made, with the latest strokes picked out. */
export function drawCarving(site: Site): Uint8Array {
  const fitting = Math.floor(LONGEST_PIXELS / Math.max(site.width, site.height));
  const scale = Math.min(MOST_PIXELS_PER_TILE, fitting);
  const paint = (canvas: Canvas, tiles: readonly Tile[], ink: Ink) => {
    for (const tile of tiles) {
      const { row, column } = positionOf(site, tile);
      canvas.fill({ x: column * scale, y: row * scale, width: scale, height: scale }, ink);
    }
  };

  const { start, exits } = site.toMaze();
  const settled = new Canvas(site.width * scale, site.height * scale, INKS.wall);
  const lastStep = site.strokes.length + 1;
  let painted = 0;
  const frameAt = (step: number) => {
    const fresh = site.strokes.slice(painted, step);
    painted = step;
    for (const { tiles, become } of fresh) paint(settled, tiles, INKS[become]);
    const frame = settled.copy();
    if (step === lastStep) paint(frame, [start, ...exits], INKS.floor);
    else for (const { tiles } of fresh) paint(frame, tiles, INKS.fresh);
    return frame;
  };
  const seconds = Math.min(MOST_SECONDS, MOST_SECONDS_PER_STROKE * lastStep);
  return encodeGif({ frameAt, lastStep, seconds, tiles: site.width * site.height });
}
