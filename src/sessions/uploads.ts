import { type GuessOffer, OFFER_LIFE_MS } from '../domain/guess-offer.js';
import { newId } from '../domain/saved.js';
import type { Maze } from '../engine/maze/maze.js';
import { Problem } from '../engine/phrase.js';
import type { Picture } from '../looks/picture/picture.js';
import type { GuessStore } from '../storage/guess-store.js';
import type { ReadingResult, ReadingTask } from '../worker/reading-jobs.js';
import type { Workers } from '../worker/workers.js';
import type { Caller } from './caller.js';
import type { Dailies } from './daily/dailies.js';
import { Pictures } from './pictures/pictures.js';

/** People's own mazes: reading them, and keeping the guesses at those that are unclear. */
export class Uploads {
  readonly pictures: Pictures;

  constructor(
    private readonly store: GuessStore,
    private readonly workers: Workers,
    private readonly dailies: Dailies,
  ) {
    this.pictures = new Pictures(workers, dailies);
  }

  /** Today's daily is refused, even as a guess or a lost position: any answer would be a hint. */
  async read(task: ReadingTask, caller: Caller): Promise<ReadingResult | undefined> {
    const { result, mazes } = await this.workers.mazes.run('read', task, caller.id);
    for (const maze of mazes) {
      const cause = await this.dailies.refuseCopy(maze, caller);
      if (cause) return { cause, isCuredByLegend: false, guesses: [] };
    }
    return result;
  }

  preview(maze: Maze, { id, language }: Caller): Promise<Picture> {
    return this.workers.mazes.run('preview', { maze, language }, id);
  }

  async offer(guesses: Omit<GuessOffer, 'id'>, caller: Caller): Promise<GuessOffer> {
    const offer = { ...guesses, id: newId() };
    await caller.enrol();
    await this.store.insert(offer, caller.id, caller.at + OFFER_LIFE_MS);
    return offer;
  }

  async offerTo(caller: Caller, id: string): Promise<GuessOffer | Problem> {
    return (await this.store.load(id, caller.id, caller.at)) ?? new Problem('guess-expired');
  }
}
