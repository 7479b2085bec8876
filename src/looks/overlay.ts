import { isWall, type Maze, type Tile } from '../engine/maze/maze.js';
import { shortestRoute } from '../engine/maze/routes.js';
import { type Box, CHANNELS, type Colour, type Pixels } from '../reading/pictures/pixels.js';
import { boxOf, outlineOf, type Ruling, scaled } from '../reading/pictures/ruling.js';

/** What to draw over someone's picture of a maze. */
export interface Overlay {
  readonly maze: Maze;
  /** In shares of the picture's width and height. */
  readonly ruling: Ruling;
  /** A reading shows the walls and the ends, and so spoils nothing. */
  readonly shows: 'reading' | 'route';
}

const COLOURS = {
  wall: [30, 110, 255],
  route: [240, 50, 50],
  start: [0, 170, 70],
  exit: [240, 50, 50],
  rim: [255, 255, 255],
} as const;

/** A picture whose tiles are smaller than this has no room for a line, and is enlarged. */
const LEAST_TILE = 4;
const ENLARGED = { tile: 6, leastSide: 600, mostSide: 1600 };

/** It paints on the pixels that it is given, unless they must be enlarged. */
export function paintOverlay(picture: Pixels, { maze, ruling: shares, shows }: Overlay): Pixels {
  const pixels = enlarged(picture, tileSideOf(scaled(shares, picture.width, picture.height)));
  const ruling = scaled(shares, pixels.width, pixels.height);
  const tileSide = tileSideOf(ruling);
  const centreOf = (tile: Tile) => {
    const { left, top, right, bottom } = boxOf(ruling, tile);
    return [(left + right) / 2, (top + bottom) / 2] as const;
  };

  if (shows === 'reading') {
    const walls = [...maze.kinds.keys()].filter((tile) => isWall(maze, tile));
    const spread = ruling.isThin ? tileSide / 12 : 0;
    for (const tile of walls) fill(pixels, grown(boxOf(ruling, tile), spread), COLOURS.wall, 0.6);
  } else {
    const points = (shortestRoute(maze) ?? []).map(centreOf);
    const lines = points.map(([x, y], at) => {
      const [fromX, fromY] = points[at - 1] ?? [x, y];
      const [left, right] = [Math.min(x, fromX), Math.max(x, fromX)];
      return { left, right, top: Math.min(y, fromY), bottom: Math.max(y, fromY) };
    });
    const reach = Math.max(1, tileSide / 4.5);
    // The rim keeps the route apart from walls that are red themselves.
    for (const line of lines) fill(pixels, grown(line, reach * 1.5), COLOURS.rim, 1);
    for (const line of lines) fill(pixels, grown(line, reach), COLOURS.route, 1);
  }
  // In a big maze, a reading's ends are drawn bigger than their tiles, or nobody would find them.
  const least = shows === 'reading' ? Math.max(pixels.width, pixels.height) / 70 : 0;
  const radius = Math.max(least, tileSide * (ruling.isThin ? 0.6 : 0.45));
  for (const exit of maze.exits) drawEnd(pixels, centreOf(exit), radius, 'exit');
  drawEnd(pixels, centreOf(maze.start), radius, 'start');
  return pixels;
}

function tileSideOf(ruling: Ruling): number {
  const { left, top, right, bottom } = outlineOf(ruling);
  return Math.min(
    (right - left) / (ruling.columns.length - 1),
    (bottom - top) / (ruling.rows.length - 1),
  );
}

function enlarged(pixels: Pixels, tileSide: number): Pixels {
  const side = Math.max(pixels.width, pixels.height);
  const wanted = Math.ceil(Math.max(ENLARGED.tile / tileSide, ENLARGED.leastSide / side));
  const times = Math.min(wanted, Math.floor(ENLARGED.mostSide / side));
  if (tileSide >= LEAST_TILE || times < 2) return pixels;
  const [width, height] = [pixels.width * times, pixels.height * times];
  const data = new Uint8Array(width * height * CHANNELS);
  for (let at = 0; at < data.length; at++) {
    const pixel = Math.floor(at / CHANNELS);
    const from =
      Math.floor(pixel / width / times) * pixels.width + Math.floor((pixel % width) / times);
    data[at] = pixels.data[from * CHANNELS + (at % CHANNELS)] ?? 0;
  }
  return { width, height, data };
}

/** The start is round and the exit square, for those who can't tell green from red. */
function drawEnd(
  pixels: Pixels,
  [x, y]: readonly [number, number],
  radius: number,
  end: 'start' | 'exit',
) {
  const draw = (reach: number, colour: Colour) => {
    for (let row = Math.round(y - reach); row < y + reach - 0.5; row++) {
      const half =
        end === 'exit' ? reach : Math.sqrt(Math.max(0, reach ** 2 - (row + 0.5 - y) ** 2));
      fill(pixels, { left: x - half, right: x + half, top: row, bottom: row + 1 }, colour, 1);
    }
  };
  draw(radius, COLOURS.rim);
  draw(radius * 0.8, COLOURS[end]);
}

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function fill({ width, height, data }: Pixels, box: Box, colour: Colour, opacity: number): void {
  const within = (at: number, most: number) => Math.min(most, Math.max(0, Math.round(at)));
  const [left, right] = [within(box.left, width), within(box.right, width)];
  for (let y = within(box.top, height); y < within(box.bottom, height); y++) {
    for (
      let at = (y * width + left) * CHANNELS;
      at < (y * width + right) * CHANNELS;
      at += CHANNELS
    ) {
      for (let channel = 0; channel < colour.length; channel++) {
        const under = data[at + channel] ?? 0;
        data[at + channel] = under + ((colour[channel] ?? 0) - under) * opacity;
      }
    }
  }
}
