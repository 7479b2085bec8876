import { LRUCache } from 'lru-cache';
import { type Daily, scheduledRecipe, type Unit, unitOf } from '../../domain/daily/daily.js';
import type { Day } from '../../domain/day.js';
import type { Move } from '../../engine/rules/rules.js';
import { dailySecret } from '../../storage/secret.js';
import type { Storage } from '../../storage/storage.js';
import type { Workers } from '../../worker/workers.js';

const DAYS_REMEMBERED = 3;

/** Each day's maze, made on the worker. Those who ask at the same time share the one job. */
export class DailyMazes {
  readonly #dailies = new LRUCache<Day, Daily>({
    max: DAYS_REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: async (day) => (await this.storage.dailies.load(day)) ?? this.#generate(day),
  });

  readonly #bestLines = new LRUCache<Day, Move[]>({
    max: DAYS_REMEMBERED,
    ignoreFetchAbort: true,
    fetchMethod: async (day) => this.workers.mazes.run('bestMoves', (await this.on(day)).maze),
  });

  constructor(
    private readonly storage: Storage,
    private readonly workers: Workers,
  ) {}

  on(day: Day): Promise<Daily> {
    return this.#dailies.forceFetch(day);
  }

  bestLineOn(day: Day): Promise<Move[]> {
    return this.#bestLines.forceFetch(day);
  }

  /** It generates nothing. A day that was begun under another release may be off the schedule. */
  async unitOn(day: Day): Promise<Unit> {
    return unitOf((await this.ifMade(day))?.recipe ?? scheduledRecipe(day));
  }

  /** Undefined if nobody has asked for it yet. */
  async ifMade(day: Day): Promise<Daily | undefined> {
    const daily = this.#dailies.get(day) ?? (await this.storage.dailies.load(day));
    if (daily) this.#dailies.set(day, daily);
    return daily;
  }

  async #generate(day: Day): Promise<Daily> {
    const secret = await dailySecret(this.storage.database);
    return this.storage.dailies.keep(await this.workers.mazes.run('daily', { secret, day }));
  }
}
