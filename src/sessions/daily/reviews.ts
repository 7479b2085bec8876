import { contestOn } from '../../domain/daily/contest.js';
import type { Daily } from '../../domain/daily/daily.js';
import type { Ranking } from '../../domain/daily/ranking.js';
import type { DailyResult } from '../../domain/daily/result.js';
import type { Day } from '../../domain/day.js';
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
  /** How many share the top of that ranking. */
  readonly winners: number;
}

export async function reviewYesterday(
  { games, results, rankings }: Storage,
  mazes: DailyMazes,
  { id: personId, guildId }: Caller,
  today: Day,
): Promise<Review> {
  const day = today - 1;
  const standing = guildId ? { guildId, contest: contestOn(day, 'day'), today } : undefined;
  const [daily, bestLine, attempt, result, ranking] = await Promise.all([
    mazes.on(day),
    mazes.bestLineOn(day),
    games.attempt(personId, day),
    results.on(personId, day),
    standing && rankings.of(standing, 1, personId),
  ]);
  const [best] = ranking?.best ?? [];
  const winners = standing && best ? await rankings.winnersWithin(standing, best.score) : 0;
  return { ...daily, bestLine, attempt, result, ranking, winners };
}
