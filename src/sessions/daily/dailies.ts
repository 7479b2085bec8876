import { createHmac } from 'node:crypto';
import { type DailyResult, resultOfAttempt } from '../../domain/daily/result.js';
import { type DailyStats, statsOf } from '../../domain/daily/stats.js';
import { type Day, dayOf } from '../../domain/day.js';
import type { InMode } from '../../domain/mode.js';
import type { ChosenMaze, SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import type { Write } from '../../storage/saved-store.js';
import { dailySecret } from '../../storage/secret.js';
import type { Storage } from '../../storage/storage.js';
import { type Bar, KEEP_DAYS } from '../../storage/tables.js';
import type { Caller } from '../caller.js';
import { EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Referee } from '../games/referee.js';
import { newSavedGame } from '../new-saved.js';
import type { DailyMazes } from './daily-mazes.js';

export type DailyGame = InMode<'daily', SavedGame>;

/** Each person's one attempt at the daily. The attempt is played like any game. */
export class Dailies implements Referee<DailyGame> {
  constructor(
    private readonly storage: Storage,
    private readonly mazes: DailyMazes,
    private readonly choices: Choices,
  ) {}

  /** The caller's attempt at today's maze, begun if need be. */
  async attemptOf(caller: Caller): Promise<SavedGame | Problem> {
    const day = dayOf(caller.at);
    const game =
      (await this.storage.games.attempt(caller.id, day)) ?? (await this.#start(caller, day));
    if (!(game instanceof Problem)) await this.joinLeaderboard(caller, day);
    return game;
  }

  clockStart(game: DailyGame): number {
    return game.startedAt;
  }

  async consequences(game: DailyGame, now: number): Promise<Write[]> {
    if (game.ownerId === null) return [];
    const { results } = this.storage;
    const dayBefore = await results.on(game.ownerId, game.mode.day - 1);
    return [results.recording(game.ownerId, resultOfAttempt(game, dayBefore, now), dayOf(now))];
  }

  /** Enters the caller's attempt in their server's tables, unless its day is over. */
  async joinLeaderboard({ id: personId, guildId, at }: Caller, day: Day): Promise<void> {
    if (guildId && day === dayOf(at)) await this.storage.results.join({ guildId, personId, day });
  }

  /** Undefined while it is in play. */
  async resultOf({ ownerId, mode: { day }, status }: DailyGame): Promise<DailyResult | undefined> {
    if (ownerId === null || status === 'playing') return undefined;
    return this.storage.results.on(ownerId, day);
  }

  async statsOf({ id, at }: Caller): Promise<DailyStats> {
    return statsOf(await this.storage.results.since(id, 0), dayOf(at));
  }

  /** A day's maze is anyone's to play once the day is over. */
  async pastMaze(day: Day, caller: Caller): Promise<ChosenMaze | Problem> {
    const daysAgo = dayOf(caller.at) - day;
    return daysAgo >= 1 && daysAgo < KEEP_DAYS ? this.#mazeOn(day) : new Problem('daily-is-gone');
  }

  /** What stands for a forgotten person's attempt. It is of no use on any other day. */
  async barFor(personId: string, day: Day): Promise<Bar> {
    const secret = await dailySecret(this.storage.database);
    return { day, hash: createHmac('sha256', secret).update(`${day}:${personId}`).digest('hex') };
  }

  async isBarred(personId: string, day: Day): Promise<boolean> {
    return this.storage.erasure.isBarred(await this.barFor(personId, day));
  }

  async #start(caller: Caller, day: Day): Promise<SavedGame | Problem> {
    if (await this.isBarred(caller.id, day)) return new Problem('daily-barred');
    const { games } = this.storage;
    const chosen = await this.#mazeOn(day);
    const look = await this.choices.lookFor(caller, chosen.maze);
    const wish = { chosen, isPrivate: true, fog: !chosen.maze.puzzle, look };
    await caller.enrol();
    await games.insert(newSavedGame(caller, wish, { name: 'daily', day }));
    // Read back, since a `/daily` in another server may have come first.
    return (await games.attempt(caller.id, day)) ?? EXPIRED;
  }

  async #mazeOn(day: Day): Promise<ChosenMaze> {
    const { maze, recipe } = await this.mazes.on(day);
    return { maze, recipe, name: null };
  }
}
