import type { GuessOffer } from '../domain/guess-offer.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { type Overlay, paintOverlay } from '../looks/overlay.js';
import { describeReading, type ReadingOptions } from '../reading/index.js';
import { decodePicture, encodePng } from '../reading/pictures/codec.js';
import { type PictureReading, readPixels } from '../reading/pictures/index.js';

export interface PictureTask extends ReadingOptions {
  readonly hideRoute: boolean;
}

export type ReadPicture = Omit<PictureReading, 'guesses'> & Pick<GuessOffer, 'guesses'>;

/** A `Problem` as plain data. */
type Refused = { readonly cause: Phrase };

/** Sharp enough for a phone, and as a PNG well under what Discord takes. */
const PIXELS_TO_SHOW = 1_200_000;

const refused = ({ code, args }: Problem): Refused => ({ cause: phrase(code, args) });

export async function read(job: {
  bytes: Uint8Array;
  task: PictureTask;
}): Promise<ReadPicture | Refused> {
  const { bytes, task } = job;
  const pixels = await decodePicture(bytes);
  const found = pixels instanceof Problem ? pixels : readPixels(pixels, task);
  if (found instanceof Problem) return refused(found);
  const guesses = found.guesses.map(({ legend, reading }) => ({
    legend,
    maze: reading.maze,
    howRead: describeReading(reading, task),
  }));
  return { ...found, guesses };
}

/** Gives a PNG. */
export async function paint(job: {
  bytes: Uint8Array;
  overlay: Overlay;
}): Promise<Uint8Array | Refused> {
  const pixels = await decodePicture(job.bytes, PIXELS_TO_SHOW);
  return pixels instanceof Problem ? refused(pixels) : encodePng(paintOverlay(pixels, job.overlay));
}
