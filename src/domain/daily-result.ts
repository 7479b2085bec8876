import { type Day, dayOf } from './day.js';
import type { InMode } from './mode.js';
import type { SavedGame } from './saved.js';

/** How someone's attempt at a daily ended. */
export interface DailyResult {
  readonly day: Day;
  /** `late` is a win after the day was over. */
  readonly outcome: 'won' | 'late' | 'lost';
  readonly steps: number;
  /** Consecutive days won, up to and including this one. */
  readonly streak: number;
}

export interface Ranked {
  readonly personId: string;
  readonly score: number;
}

export function resultOfAttempt(
  { mode: { day }, status, steps }: InMode<'daily', SavedGame>,
  dayBefore: DailyResult | undefined,
  now: number,
): DailyResult {
  if (status !== 'won') return { day, outcome: 'lost', steps, streak: 0 };
  if (dayOf(now) > day) return { day, outcome: 'late', steps, streak: 0 };
  return { day, outcome: 'won', steps, streak: (dayBefore?.streak ?? 0) + 1 };
}
