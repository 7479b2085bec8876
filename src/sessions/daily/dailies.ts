import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type DailyResult, resultOfAttempt } from '../../domain/daily-result.js';
import { type Day, dayOf } from '../../domain/day.js';
import type { InMode } from '../../domain/mode.js';
import type { SavedGame } from '../../domain/saved.js';
import { dailyMaze } from '../../engine/generators/fog-daily.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import type { Bar } from '../../storage/erasure.js';
import type { Write } from '../../storage/saved-store.js';
import { dailySecret } from '../../storage/secret.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import { EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Referee } from '../games/referee.js';
import { newSavedGame } from '../new-saved.js';

export type DailyGame = InMode<'daily', SavedGame>;

export interface Review {
  readonly day: Day;
  readonly maze: Maze;
  readonly attempt?: SavedGame;
}

/** The daily maze, and each person's one attempt at it. The attempt is played like any game. */
export class Dailies implements Referee<DailyGame> {
  readonly #mazes = new LRUCache<Day, Maze>({ max: 2 });

  constructor(
    private readonly storage: Storage,
    private readonly choices: Choices,
  ) {}

  /** The caller's attempt at today's maze, begun if need be. */
  async attemptOf(caller: Caller): Promise<SavedGame | Problem> {
    const day = dayOf(caller.at);
    const game =
      (await this.storage.games.attempt(caller.id, day)) ?? (await this.#start(caller, day));
    if (!(game instanceof Problem)) await this.joinLeaderboard(caller);
    return game;
  }

  clockStart(game: DailyGame): number {
    return game.startedAt;
  }

  async consequences(game: DailyGame, now: number): Promise<Write[]> {
    if (game.ownerId === null) return [];
    const { results } = this.storage;
    const [dayBefore] = await results.between(game.ownerId, game.mode.day - 1, game.mode.day - 1);
    return [results.recording(game.ownerId, resultOfAttempt(game, dayBefore, now))];
  }

  async joinLeaderboard({ id, guildId }: Caller): Promise<void> {
    if (guildId) await this.storage.results.join(guildId, id);
  }

  /** Undefined while it is in play. */
  async resultOf({ ownerId, mode: { day }, status }: DailyGame): Promise<DailyResult | undefined> {
    if (ownerId === null || status === 'playing') return undefined;
    const [result] = await this.storage.results.between(ownerId, day, day);
    return result;
  }

  async yesterday(caller: Caller): Promise<Review> {
    const day = dayOf(caller.at) - 1;
    const attempt = await this.storage.games.attempt(caller.id, day);
    return { day, attempt, maze: attempt?.maze ?? (await this.#mazeOf(day)) };
  }

  /** What stands for a forgotten person's attempt. It is of no use on any other day. */
  async barFor(personId: string, day: Day): Promise<Bar> {
    const secret = await dailySecret(this.storage.database);
    return { day, hash: createHmac('sha256', secret).update(`${day}:${personId}`).digest('hex') };
  }

  async #start(caller: Caller, day: Day): Promise<SavedGame | Problem> {
    const { games, erasure } = this.storage;
    if (await erasure.isBarred(await this.barFor(caller.id, day)))
      return new Problem('daily-barred');
    const maze = await this.#mazeOf(day);
    const look = await this.choices.lookFor(caller, maze);
    const wish = {
      chosen: { maze, name: null, recipe: 'large' },
      isPrivate: true,
      fog: true,
      look,
    };
    await games.insert(newSavedGame(caller, wish, { name: 'daily', day }));
    // Read back, since a `/daily` in another server may have come first.
    return (await games.attempt(caller.id, day)) ?? EXPIRED;
  }

  async #mazeOf(day: Day): Promise<Maze> {
    // Awaited before the lookup, so that the crowd at midnight draws the maze only once.
    const secret = await dailySecret(this.storage.database);
    const maze = this.#mazes.get(day) ?? dailyMaze(secret, day);
    this.#mazes.set(day, maze);
    return maze;
  }
}
