import type { DailyResult, Ranked } from '../../domain/daily-result.js';
import type { Day } from '../../domain/day.js';
import type { ResultStore } from '../../storage/result-store.js';

const BEST_SHOWN = 10;
const STREAKS_SHOWN = 5;
const WEEK = 7;

export interface Leaderboard {
  readonly day: Day;
  readonly best: readonly (Ranked & { readonly place: number })[];
  readonly own?: { readonly place: number; readonly steps: number };
  readonly streaks: readonly Ranked[];
}

export type Week = readonly { readonly day: Day; readonly result?: DailyResult }[];

export class Leaderboards {
  constructor(private readonly results: ResultStore) {}

  async ofServer(guildId: string, personId: string, day: Day): Promise<Leaderboard> {
    const { results } = this;
    const [best, own, ...streaks] = await Promise.all([
      results.fewestSteps(guildId, day, BEST_SHOWN),
      results.placeOf(guildId, day, personId),
      results.longestStreaks(guildId, day, STREAKS_SHOWN),
      // Yesterday's streak is alive until today is lost or over.
      results.longestStreaks(guildId, day - 1, STREAKS_SHOWN),
    ]);
    const placeOf = ({ score }: Ranked) => best.findIndex((other) => other.score === score) + 1;
    return {
      day,
      own,
      best: best.map((entry) => ({ ...entry, place: placeOf(entry) })),
      streaks: streaks
        .flat()
        .sort((a, b) => b.score - a.score)
        .slice(0, STREAKS_SHOWN),
    };
  }

  /** Today first. */
  async weekOf(personId: string, today: Day): Promise<Week> {
    const played = await this.results.between(personId, today - WEEK + 1, today);
    return Array.from({ length: WEEK }, (_, daysAgo) => today - daysAgo).map((day) => ({
      day,
      result: played.find((result) => result.day === day),
    }));
  }
}
