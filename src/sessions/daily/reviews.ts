import type { Daily } from '../../domain/daily/daily.js';
import type { Ranking } from '../../domain/daily/ranking.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { dayOf } from '../../domain/day.js';
import type { SavedGame } from '../../domain/saved.js';
import type { Move } from '../../engine/rules/rules.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { DailyMazes } from './daily-mazes.js';

/** Yesterday's daily, as one person looks back on it. */
export interface Review extends Daily {
  readonly bestLine: readonly Move[];
  readonly attempt?: SavedGame;
  readonly result?: DailyResult;
  /** Absent outside a server. */
  readonly ranking?: Ranking;
}

export async function reviewYesterday(
  { games, results, rankings }: Storage,
  mazes: DailyMazes,
  { id: personId, guildId, at }: Caller,
): Promise<Review> {
  const day = dayOf(at) - 1;
  const [daily, bestLine, attempt, result, ranking] = await Promise.all([
    mazes.on(day),
    mazes.bestLineOn(day),
    games.attempt(personId, day),
    results.on(personId, day),
    guildId ? rankings.ofDay(day, { guildId, personId, limit: 1 }) : undefined,
  ]);
  return { ...daily, bestLine, attempt, result, ranking };
}
