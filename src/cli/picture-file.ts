import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { paintOverlay } from '../looks/overlay.js';
import type { Guess, Reading, ReadingOptions } from '../reading/index.js';
import { decodePicture, encodePng } from '../reading/pictures/codec.js';
import { type PictureReading, readPixels } from '../reading/pictures/index.js';

export interface ReadingOfPicture extends Reading {
  /** Gives a PNG: the picture at its own size, with the shortest route on it. */
  drawRoute(): Promise<Uint8Array | Problem>;
}

/** A terminal has no button to confirm a guess with, so the picture must leave no doubt. */
export async function readPicture(
  bytes: Uint8Array,
  options: ReadingOptions,
): Promise<ReadingOfPicture | Problem> {
  const found = await scan(bytes, options);
  if (found instanceof Problem) return found;
  const [{ reading, legend }] = found.guesses;
  if (found.doubt)
    return new Problem('picture-in-doubt', { cause: found.doubt, legend: quote(legend) });
  const drawRoute = async () => {
    const pixels = await decodePicture(bytes, Infinity);
    if (pixels instanceof Problem) return pixels;
    return encodePng(paintOverlay(pixels, { ...found, maze: reading.maze, shows: 'route' }));
  };
  return { ...reading, drawRoute };
}

export async function guessPicture(
  bytes: Uint8Array,
  options: ReadingOptions,
): Promise<Guess[] | Problem> {
  const found = await scan(bytes, options);
  return found instanceof Problem ? found : [...found.guesses];
}

async function scan(bytes: Uint8Array, options: ReadingOptions): Promise<PictureReading | Problem> {
  const pixels = await decodePicture(bytes);
  return pixels instanceof Problem ? pixels : readPixels(pixels, options);
}
