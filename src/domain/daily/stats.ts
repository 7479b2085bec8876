import type { Day } from '../day.js';
import { currentStreak, type DailyResult } from './result.js';

/** The upper ends of the bands of a spread, in per cent over par. */
export const SPREAD_BANDS = [0, 10, 25, 50, Infinity];

export interface DailyStats {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many wins fell in each band. */
  readonly spread: readonly number[];
}

/** The results come newest first. */
export function statsOf(results: readonly DailyResult[], today: Day): DailyStats {
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const bands = wins.flatMap(({ steps, par }) =>
    par ? SPREAD_BANDS.findIndex((percent) => 100 * (steps - par) <= percent * par) : [],
  );
  return {
    played: results.length,
    won: wins.length,
    streak: currentStreak(results[0], today),
    bestStreak: Math.max(0, ...wins.map(({ streak }) => streak)),
    spread: SPREAD_BANDS.map((_, band) => bands.filter((each) => each === band).length),
  };
}
