import type { CalendarDay } from '../../domain/daily/calendar.js';
import { type DailyResult, resultOfAttempt } from '../../domain/daily/result.js';
import { type DailyStats, statsOf } from '../../domain/daily/stats.js';
import type { Day } from '../../domain/day.js';
import type { InMode } from '../../domain/mode.js';
import type { ChosenMaze, SavedGame } from '../../domain/saved.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import { isNearCopy } from '../../engine/puzzles/near-copy.js';
import type { Write } from '../../storage/saved-store.js';
import type { Storage } from '../../storage/storage.js';
import { KEEP_DAYS } from '../../storage/tables.js';
import type { Caller } from '../caller.js';
import { EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Referee } from '../games/referee.js';
import { newSavedGame } from '../new-saved.js';
import type { Calendar } from './calendar.js';
import type { DailyMazes } from './daily-mazes.js';

export type DailyGame = InMode<'daily', SavedGame>;

/** Each person's one attempt at the daily. The attempt is played like any game. */
export class Dailies implements Referee<DailyGame> {
  constructor(
    private readonly storage: Storage,
    private readonly calendar: Calendar,
    private readonly mazes: DailyMazes,
    private readonly choices: Choices,
  ) {}

  /** The caller's attempt at today's maze, begun if need be. */
  async attemptOf(caller: Caller): Promise<SavedGame | Problem> {
    const today = await this.calendar.dayAt(caller.at);
    return (await this.storage.games.attempt(caller.id, today.day)) ?? this.#start(caller, today);
  }

  /** The gate for every maze that comes from a person, whose par or solution would be today's. */
  async refuseCopy(maze: Maze, { at }: Caller): Promise<Problem | undefined> {
    const { day, closesAt } = await this.calendar.dayAt(at);
    const daily = await this.mazes.ifMade(day);
    if (!daily || !isNearCopy(maze, daily.maze)) return undefined;
    return new Problem('maze-is-the-daily', { time: closesAt / 1000 });
  }

  clockStart(game: DailyGame): number {
    return game.startedAt;
  }

  async consequences(game: DailyGame, now: number): Promise<Write[]> {
    if (game.ownerId === null) return [];
    const { results } = this.storage;
    const today = await this.calendar.dayAt(now);
    const earlier = await results.since(game.ownerId, today.follows);
    return [results.recording(game.ownerId, resultOfAttempt(game, earlier, today, now))];
  }

  /** Undefined while it is in play. */
  async resultOf({ ownerId, mode: { day }, status }: DailyGame): Promise<DailyResult | undefined> {
    if (ownerId === null || status === 'playing') return undefined;
    return this.storage.results.on(ownerId, day);
  }

  async statsOf({ id, at }: Caller): Promise<DailyStats> {
    const { results, crowns } = this.storage;
    const today = await this.calendar.dayAt(at);
    await this.crown(today.day, { personId: id });
    return statsOf(await results.since(id, 0), await crowns.countsOf(id), today);
  }

  /** Crowns the winners of whatever has closed: everywhere, or in one person's servers. */
  async crown(
    today: Day,
    { personId, signal }: { personId?: string; signal?: AbortSignal },
  ): Promise<void> {
    while (!signal?.aborted && (await this.storage.crowns.award(today, { personId })));
  }

  /** A day's maze is anyone's to play once the day is over. */
  async pastMaze(day: Day, caller: Caller): Promise<ChosenMaze | Problem> {
    const daysAgo = (await this.calendar.dayAt(caller.at)).day - day;
    return daysAgo >= 1 && daysAgo < KEEP_DAYS ? this.#mazeOn(day) : new Problem('daily-is-gone');
  }

  /** Whether they had their attempt at that day, and were then forgotten. */
  isBarred(personId: string, day: Day): Promise<boolean> {
    return this.storage.bars.has(personId, String(day));
  }

  async #start(caller: Caller, { day, closesAt }: CalendarDay): Promise<SavedGame | Problem> {
    if (await this.isBarred(caller.id, day))
      return new Problem('daily-barred', { time: closesAt / 1000 });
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
