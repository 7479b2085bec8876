import type { CalendarDay } from './calendar.js';
import type { CrownedSpan, Span } from './contest.js';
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
  readonly crowns: Record<CrownedSpan, number>;
}

/** The results come newest first. */
export function statsOf(
  results: readonly DailyResult[],
  crowns: readonly { span: Span; crowns: number }[],
  today: CalendarDay,
): DailyStats {
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const bands = wins.flatMap(({ steps, par }) =>
    par ? SPREAD_BANDS.findIndex((percent) => 100 * (steps - par) <= percent * par) : [],
  );
  const crownsOf = (span: Span) => crowns.find((each) => each.span === span)?.crowns ?? 0;
  return {
    crowns: { day: crownsOf('day'), week: crownsOf('week'), month: crownsOf('month') },
    played: results.length,
    won: wins.length,
    streak: currentStreak(results, today),
    bestStreak: Math.max(0, ...wins.map(({ streak }) => streak)),
    spread: SPREAD_BANDS.map((_, band) => bands.filter((each) => each === band).length),
  };
}
