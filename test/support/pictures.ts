import sharp from 'sharp';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { isWall } from '../../src/engine/maze/maze.js';

export const mazeOfCode = (code) => generate(parseCode(code));

export const COLOURS = { black: [0, 0, 0], white: [255, 255, 255], clear: [0, 0, 0, 0] };

/** A picture of a maze. `dots` gives some tiles a colour, and `walled` shuts some. */
export function pictureOf(maze, style = {}) {
  const { wall = 2, room = 14, margin = 10, scale = 1, format = 'png', quality } = style;
  const { ink = COLOURS.black, ground = COLOURS.white, dots = {}, walled = [] } = style;
  const { surround = ground } = style;
  const lengthOf = (tiles) => Math.floor(tiles / 2) * (wall + room) + wall + 2 * margin;
  const [width, height] = [lengthOf(maze.width), lengthOf(maze.height)];
  const lineAt = (pixel, length) => {
    const at = pixel - margin;
    if (at < 0 || pixel >= length - margin) return Number.NaN;
    return 2 * Math.floor(at / (wall + room)) + (at % (wall + room) < wall ? 0 : 1);
  };
  const data = Buffer.alloc(width * height * 4, 255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const tile =
      lineAt(Math.floor(pixel / width), height) * maze.width + lineAt(pixel % width, width);
    const isInked = (tile >= 0 && isWall(maze, tile)) || walled.includes(tile);
    const bare = Number.isNaN(tile) ? surround : ground;
    data.set(dots[tile] ?? (isInked ? ink : bare), pixel * 4);
  }
  return sharp(data, { raw: { width, height, channels: 4 } })
    .resize(Math.round(width * scale))
    .toFormat(format, { quality, ...(format === 'gif' && { effort: 1 }) })
    .toBuffer();
}

export const blankPicture = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'white' } })
    .png({ compressionLevel: 1 })
    .toBuffer();

/** The tiles whose middles are red, in a drawing over a picture of the default style. */
export async function redTilesOf(bytes, { width, kinds }) {
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  return [...kinds.keys()].filter((tile) => {
    const [x, y] = [11 + 8 * (tile % width), 11 + 8 * Math.floor(tile / width)];
    const at = (y * info.width + x) * info.channels;
    return data[at] > 200 && data[at + 1] < 100;
  });
}
