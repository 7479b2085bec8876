import type { GuessOffer } from '../domain/guess-offer.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { type Overlay, paintOverlay } from '../looks/overlay.js';
import { describeReading, type ReadingOptions } from '../reading/index.js';
import { type PictureReading, readPixels } from '../reading/pictures/index.js';
import type { Pixels } from '../reading/pictures/pixels.js';

export interface PictureTask extends ReadingOptions {
  readonly hideRoute: boolean;
}

export type ReadPicture = Omit<PictureReading, 'guesses'> & Pick<GuessOffer, 'guesses'>;

export function read({
  pixels,
  task,
}: {
  pixels: Pixels;
  task: PictureTask;
}): ReadPicture | { cause: Phrase } {
  const found = readPixels(pixels, task);
  if (found instanceof Problem) return { cause: phrase(found.code, found.args) };
  const guesses = found.guesses.map(({ legend, reading }) => ({
    legend,
    maze: reading.maze,
    howRead: describeReading(reading, task),
  }));
  return { ...found, guesses };
}

export function paint({ pixels, overlay }: { pixels: Pixels; overlay: Overlay }): Pixels {
  return paintOverlay(pixels, overlay);
}
