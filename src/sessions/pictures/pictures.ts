import { LRUCache } from 'lru-cache';
import { OFFER_LIFE_MS } from '../../domain/guess-offer.js';
import { Problem } from '../../engine/phrase.js';
import type { Overlay } from '../../looks/overlay.js';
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

/** People's pictures of mazes. One is in memory at a time, and none is kept. */
export class Pictures {
  /** By offer. They stay out of the database, as a picture's address holds its file's name. */
  readonly backdrops = new LRUCache<string, Backdrop>({
    max: 1000,
    ttl: OFFER_LIFE_MS,
    ttlAutopurge: true,
  });
  readonly #turns = new Turns();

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
      const bytes = await fetch();
      return bytes instanceof Problem ? bytes : this.workers.pixels.run('read', { bytes, task });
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
      const bytes = await fetch();
      if (bytes instanceof Problem) return bytes;
      const png = await this.workers.pixels.run('paint', { bytes, overlay: { ...drawn, ruling } });
      return 'cause' in png ? new Problem(png.cause.code, png.cause.args) : png;
    });
  }
}
