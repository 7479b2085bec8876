import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { Canvas } from '../../src/looks/picture/canvas.js';
import { drawLetters, widthOfText } from '../../src/looks/picture/font.js';
import { INK, PALETTE } from '../../src/looks/picture/palette.js';

const INK_OF = new Map(PALETTE.map((colour, ink) => [colour, ink]));

function canvasOf({ width, height }, rgba) {
  const canvas = new Canvas(width, height);
  for (let pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
    const colour = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
    canvas.pixels[pixel] = rgba[at + 3] === 0 ? INK.clear : (INK_OF.get(colour) ?? INK.clear);
  }
  return canvas;
}

export function decodeGif({ bytes }) {
  const reader = new GifReader(bytes);
  const frames = Array.from({ length: reader.numFrames() }, (_, at) => reader.frameInfo(at));
  const shownAfter = (frameCount) => {
    const rgba = new Uint8Array(reader.width * reader.height * 4);
    for (let at = 0; at < frameCount; at++) reader.decodeAndBlitFrameRGBA(at, rgba);
    return canvasOf(reader, rgba);
  };
  return { reader, frames, shownAfter };
}

export function decodePng({ bytes }) {
  const png = decode(bytes, { checkCrc: true });
  const inks = png.palette.map(([red, green, blue]) =>
    INK_OF.get((red << 16) | (green << 8) | blue),
  );
  const canvas = new Canvas(png.width, png.height);
  for (let at = 0; at < png.data.length; at++) canvas.pixels[at] = inks[png.data[at]];
  return canvas;
}

/** True if the part stands, pixel for pixel, somewhere in the whole. */
export function contains(whole, part) {
  const middle = Math.floor(part.height / 2);
  const pixels = Buffer.from(whole.pixels);
  const find = (from) => pixels.indexOf(part.row(middle), from);
  const rows = [...Array(part.height).keys()];
  for (let at = find(middle * whole.width); at >= 0; at = find(at + 1)) {
    const rowAt = (y) => pixels.subarray(at + (y - middle) * whole.width).subarray(0, part.width);
    if (rows.every((y) => rowAt(y).equals(part.row(y)))) return true;
  }
  return false;
}

export function lettering(text, scale, ink) {
  const canvas = new Canvas(scale * widthOfText(text), 9 * scale, INK.card);
  drawLetters(canvas, text, { x: 0, y: 0 }, { scale, ink });
  return canvas;
}

/** How many pixels of a place have an ink. */
export function amountOf(ink, canvas, { x, y, width, height }) {
  const rows = canvas.rows().slice(y, y + height);
  return rows.reduce(
    (sum, row) => sum + row.subarray(x, x + width).filter((each) => each === ink).length,
    0,
  );
}
