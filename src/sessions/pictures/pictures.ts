import { LRUCache } from 'lru-cache';
import { OFFER_LIFE_MS } from '../../domain/guess-offer.js';
import { Problem } from '../../engine/phrase.js';
import type { Overlay } from '../../looks/overlay.js';
import { decodePicture, encodePng, PIXELS_TO_READ } from '../../reading/pictures/codec.js';
import { CHANNELS, type Pixels } from '../../reading/pictures/pixels.js';
import type { PictureTask, ReadPicture } from '../../worker/pixel-jobs.js';
import { Turns } from '../../worker/turns.js';
import type { Workers } from '../../worker/workers.js';
import type { Caller } from '../caller.js';
import type { Dailies } from '../daily/dailies.js';

/** Called when the picture's turn comes, so that those who wait hold no memory. */
export type FetchPicture = () => Promise<Uint8Array | Problem>;

/** What it takes to draw over a picture that has been read. */
export interface Backdrop extends Pick<Overlay, 'ruling'> {
  readonly fetch: FetchPicture;
}

/** Sharp enough for a phone, and as a PNG well under what Discord takes. */
const PIXELS_TO_SHOW = 1_200_000;

/** People's pictures of mazes. One is in memory at a time, and none is kept. */
export class Pictures {
  /** By offer. They stay out of the database, as a picture's address holds its file's name. */
  readonly backdrops = new LRUCache<string, Backdrop>({
    max: 1000,
    ttl: OFFER_LIFE_MS,
    ttlAutopurge: true,
  });
  readonly #turns = new Turns();
  /** Shared with the worker and used again, since copies of pixels pile up before they are collected. */
  #easel = new SharedArrayBuffer(0);

  constructor(
    private readonly workers: Workers,
    private readonly dailies: Dailies,
  ) {}

  /** Today's daily is refused, as it is in text. */
  async read(
    fetch: FetchPicture,
    task: PictureTask,
    caller: Caller,
  ): Promise<ReadPicture | Problem> {
    const read = await this.#turns.take(caller.id, async () => {
      const pixels = await this.#pixelsOf(fetch);
      return pixels instanceof Problem ? pixels : this.workers.pixels.run('read', { pixels, task });
    });
    if (read instanceof Problem) return read;
    if ('cause' in read) return new Problem(read.cause.code, read.cause.args);
    for (const { maze } of read.guesses) {
      const refusal = await this.dailies.refuseCopy(maze, caller);
      if (refusal) return refusal;
    }
    return read;
  }

  /** Gives a PNG. */
  drawOver(
    { fetch, ruling }: Backdrop,
    drawn: Omit<Overlay, 'ruling'>,
    { id }: Caller,
  ): Promise<Uint8Array | Problem> {
    return this.#turns.take(id, async () => {
      const pixels = await this.#pixelsOf(fetch, PIXELS_TO_SHOW);
      if (pixels instanceof Problem) return pixels;
      return encodePng(
        await this.workers.pixels.run('paint', { pixels, overlay: { ...drawn, ruling } }),
      );
    });
  }

  async #pixelsOf(fetch: FetchPicture, mostPixels?: number): Promise<Pixels | Problem> {
    const bytes = await fetch();
    const pixels = bytes instanceof Problem ? bytes : await decodePicture(bytes, mostPixels);
    if (pixels instanceof Problem) return pixels;
    const { length } = pixels.data;
    if (this.#easel.byteLength < length) {
      this.#easel = new SharedArrayBuffer(Math.max(length, PIXELS_TO_READ * CHANNELS));
    }
    const data = new Uint8Array(this.#easel, 0, length);
    data.set(pixels.data);
    return { ...pixels, data };
  }
}
