import { GifWriter } from 'omggif';
import type { Site, Stroke } from '../engine/generators/site.js';
import { type Grid, positionOf, type Tile } from '../engine/maze/maze.js';

const INK = { clear: 0, wall: 1, floor: 2, fresh: 3 } as const;
const PALETTE = [0x000000, 0x2b3245, 0xf7f1e3, 0xf08a24];

const LONGEST_PIXELS = 640;
const MOST_PIXELS_PER_TILE = 16;
const MOST_FRAMES = 100;

// A GIF counts time in ticks of a hundredth of a second.
const CARVING_TICKS = 700;
const MOST_DELAY = 40;
const FINISHED_TICKS = 250;

const LOOP_FOR_EVER = 0;
const KEEP_PREVIOUS_FRAME = 1;

/** The ink of each tile that a frame repaints. */
type Changes = Map<Tile, number>;

/** The maze being made, with the latest strokes picked out. */
export function drawCarving(site: Site): Uint8Array {
  const fitting = Math.floor(LONGEST_PIXELS / Math.max(site.width, site.height));
  const scale = Math.min(MOST_PIXELS_PER_TILE, fitting);
  // omggif silently drops what overflows a typed array, but a plain one grows.
  const bytes: number[] = [];
  const gif = new GifWriter(bytes, site.width * scale, site.height * scale, {
    palette: PALETTE,
    loop: LOOP_FOR_EVER,
  });

  const batches = inBatches(site.strokes);
  const delay = Math.min(MOST_DELAY, Math.round(CARVING_TICKS / batches.length));
  const maze = site.toMaze();
  let settled: Changes = new Map(Array.from(maze.kinds.keys(), (tile) => [tile, INK.wall]));
  for (const batch of batches) {
    const changes = settled;
    settled = new Map(batch.flatMap(({ tiles, become }) => tiles.map((at) => [at, INK[become]])));
    for (const tile of settled.keys()) changes.set(tile, INK.fresh);
    addFrame(gif, site, scale, changes, delay);
  }
  for (const end of [maze.start, ...maze.exits]) settled.set(end, INK.floor);
  addFrame(gif, site, scale, settled, FINISHED_TICKS);
  gif.end();
  return Uint8Array.from(bytes);
}

function inBatches(strokes: readonly Stroke[]): Stroke[][] {
  const size = Math.ceil(strokes.length / MOST_FRAMES);
  return Array.from({ length: Math.ceil(strokes.length / size) }, (_, index) =>
    strokes.slice(index * size, (index + 1) * size),
  );
}

/** Writes only the rectangle that holds the changes. */
function addFrame(gif: GifWriter, grid: Grid, scale: number, changes: Changes, delay: number) {
  const blocks = Array.from(changes, ([tile, ink]) => {
    const { row, column } = positionOf(grid, tile);
    return { x: column * scale, y: row * scale, ink };
  });
  const span = (axis: 'x' | 'y') => {
    const least = blocks.reduce((at, block) => Math.min(at, block[axis]), Infinity);
    const most = blocks.reduce((at, block) => Math.max(at, block[axis]), 0);
    return [least, most + scale - least] as const;
  };
  const [[left, width], [top, height]] = [span('x'), span('y')];

  const pixels = new Uint8Array(width * height).fill(INK.clear);
  for (const { x, y, ink } of blocks) {
    for (let line = 0; line < scale; line++) {
      const first = (y - top + line) * width + x - left;
      pixels.fill(ink, first, first + scale);
    }
  }
  const options = { delay, transparent: INK.clear, disposal: KEEP_PREVIOUS_FRAME };
  // omggif only indexes the pixels, though its types ask for an array.
  gif.addFrame(left, top, width, height, pixels as unknown as number[], options);
}
