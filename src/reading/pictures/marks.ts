import { positionOf, type Tile, tileAt } from '../../engine/maze/maze.js';
import { around, type Blob, blobsOf, gapBetween } from './blobs.js';
import { type Box, colourAt, heightOf, type Pixels, widthOf } from './pixels.js';
import { boxOf, outlineOf } from './ruling.js';
import { median } from './statistics.js';
import { FULL, isTinted, TINT, type Tones } from './tones.js';
import type { Plan } from './votes.js';

/** A dot, an arrow or a letter in a third colour. */
export interface Mark {
  /** The floor nearest to it. */
  readonly tile: Tile;
  readonly isOutside: boolean;
  /** Whether it is pointed, or lies partly beyond the outer wall. */
  readonly isArrow: boolean;
  /** Positive for green, which starts, and negative for red, which ends. */
  readonly greenness: number;
}

const MOST_BLOBS = 60;
/** Of the box round it, a disc fills 79% and an arrow about half. */
const LEAST_ROUNDNESS = 0.7;

/** The biggest first. */
export function marksOn(plan: Plan, tones: Tones, pixels: Pixels): Mark[] {
  const { columns, rows } = plan.ruling;
  const outline = outlineOf(plan.ruling);
  const tileSide = widthOf(outline) / plan.width;
  const isDot = (blob: Blob) =>
    blob.area >= (tileSide / 4) ** 2 &&
    Math.max(widthOf(blob), heightOf(blob)) < Math.max(7 * tileSide, widthOf(outline) / 15) &&
    gapBetween(blob, outline) < 3 * tileSide;
  const dots = merged(blobsOf(tones, TINT, TINT + FULL).slice(0, MOST_BLOBS), tileSide / 3).filter(
    isDot,
  );
  const biggest = Math.max(...dots.map(({ area }) => area));
  return dots
    .filter(({ area }) => area > biggest / 12)
    .flatMap((dot) => {
      const [x, y] = centreOf(dot);
      const tile = floorNear(plan, indexAmong(rows, y), indexAmong(columns, x), [x, y]);
      const isOutside = gapBetween({ left: x, right: x, top: y, bottom: y }, outline) > 0;
      const both = around(dot, outline);
      const sticksOut = widthOf(both) + heightOf(both) > widthOf(outline) + heightOf(outline) + 1;
      const isArrow = sticksOut || dot.area < LEAST_ROUNDNESS * widthOf(dot) * heightOf(dot);
      return tile === undefined
        ? []
        : { tile, isOutside, isArrow, greenness: greennessOf(dot, tones, pixels) };
    });
}

const centreOf = (box: Box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2] as const;

/** Joins the parts of one drawing. */
function merged(blobs: readonly Blob[], gap: number): Blob[] {
  const wholes: Blob[] = [];
  for (const blob of blobs) {
    const at = wholes.findIndex((whole) => gapBetween(whole, blob) < gap);
    const whole = wholes[at];
    if (whole) wholes[at] = { ...around(whole, blob), area: whole.area + blob.area };
    else wholes.push(blob);
  }
  return wholes;
}

function indexAmong(lines: readonly number[], at: number): number {
  const index = lines.findLastIndex((line) => line <= at);
  return Math.min(lines.length - 2, Math.max(0, index));
}

function floorNear(plan: Plan, row: number, column: number, [x, y]: readonly [number, number]) {
  const near = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].flatMap((across) => tileAt(plan, row + down, column + across) ?? []),
  );
  const distance = (tile: Tile) => {
    const [tileX, tileY] = centreOf(boxOf(plan.ruling, tile));
    return Math.hypot(tileX - x, tileY - y);
  };
  const open = near.filter((tile) => !plan.walls[tile] && !isBetweenRooms(plan, tile));
  return open.sort((a, b) => distance(a) - distance(b))[0];
}

/** Among thin walls a dot stands in a room or a door, however carelessly it is drawn. */
function isBetweenRooms(plan: Plan, tile: Tile): boolean {
  const { row, column } = positionOf(plan, tile);
  const isInner = row > 0 && column > 0 && row < plan.height - 1 && column < plan.width - 1;
  return plan.ruling.isThin && isInner && (row % 2 === 0 || column % 2 === 0);
}

function greennessOf(dot: Box, { width, shades }: Tones, pixels: Pixels): number {
  const values = [];
  const step = Math.ceil(widthOf(dot) / 16);
  for (let y = dot.top; y < dot.bottom; y += step) {
    for (let x = dot.left; x < dot.right; x += step) {
      const [red, green] = colourAt(pixels, y * width + x);
      if (isTinted(shades[y * width + x] ?? 0)) values.push(green - red);
    }
  }
  return median(values);
}
