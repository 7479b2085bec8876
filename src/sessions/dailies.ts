import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Day, dayOf } from '../domain/day.js';
import { dailyMaze } from '../engine/generators/fog-daily.js';
import type { Maze } from '../engine/maze/maze.js';
import { Refusal } from '../refusal.js';
import type { Bar } from '../storage/erasure.js';
import type { StoredGame } from '../storage/game-store.js';
import type { Result } from '../storage/result-store.js';
import { dailySecret } from '../storage/secret.js';
import type { Storage } from '../storage/storage.js';
import type { Caller, Clock } from './caller.js';
import { newStoredGame } from './games.js';
import { EXPIRED, type Post } from './keeper.js';

const BARRED = new Refusal(
  "You have had your attempt at today's daily, though its record is erased. A new one starts at midnight UTC.",
);

export interface Review {
  readonly day: Day;
  readonly maze: Maze;
  readonly attempt?: StoredGame;
}

/** The daily maze, and each person's one attempt at it. The attempt is played like any game. */
export class Dailies {
  readonly #mazes = new LRUCache<Day, Maze>({ max: 2 });

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  /** Posts the caller's attempt at today's maze, starting it if need be. */
  async open(caller: Caller, post: Post<StoredGame>): Promise<Refusal | undefined> {
    const day = dayOf(this.clock());
    const game =
      (await this.storage.games.attempt(caller.id, day)) ?? (await this.#start(caller, day));
    if (game instanceof Refusal) return game;
    await this.joinLeaderboard(caller);
    const posted = await post(game);
    if (posted)
      await this.storage.games.posted(game.id, { boardId: posted.boardId, isPersonal: true });
    return undefined;
  }

  async joinLeaderboard({ id, guildId }: Caller): Promise<void> {
    if (guildId) await this.storage.results.join(guildId, id);
  }

  /** Undefined unless the game is a finished daily. */
  async resultOf({ ownerId, day, status }: StoredGame): Promise<Result | undefined> {
    if (day === null || ownerId === null || status === 'playing') return undefined;
    const [result] = await this.storage.results.between(ownerId, day, day);
    return result;
  }

  async yesterday(caller: Caller): Promise<Review> {
    const day = dayOf(this.clock()) - 1;
    const attempt = await this.storage.games.attempt(caller.id, day);
    return { day, attempt, maze: attempt?.maze ?? (await this.#mazeOf(day)) };
  }

  /** What stands for a forgotten person's attempt. It is of no use on any other day. */
  async barFor(personId: string, day: Day): Promise<Bar> {
    const secret = await dailySecret(this.storage.database);
    return { day, hash: createHmac('sha256', secret).update(`${day}:${personId}`).digest('hex') };
  }

  async #start(caller: Caller, day: Day): Promise<StoredGame | Refusal> {
    const { games, erasure } = this.storage;
    if (await erasure.isBarred(await this.barFor(caller.id, day))) return BARRED;
    const named = { maze: await this.#mazeOf(day), name: null, recipe: 'large' };
    const game = newStoredGame(caller, named, { isPrivate: true, fog: true }, this.clock());
    await games.insert({ ...game, day });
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
