import { parOf } from '../../engine/par.js';
import { type Day, dayOf } from '../day.js';
import type { InMode } from '../mode.js';
import type { SavedGame } from '../saved.js';
import type { Unit } from './daily.js';

/** How someone's attempt at a daily ended. */
export interface DailyResult {
  readonly day: Day;
  /** `late` is a win after the day was over. */
  readonly outcome: 'won' | 'late' | 'lost';
  readonly steps: number;
  readonly unit: Unit;
  /** How long the attempt took. The first release kept neither this, which is then 0, nor par. */
  readonly ms: number;
  readonly par: number | null;
  /** Consecutive days won, up to and including this one. */
  readonly streak: number;
}

/** Par has no part in the rule, or a table of points would give today's away. */
export const POINTS = { most: 150, least: 10 };

export function pointsFor({ outcome, steps }: DailyResult): number {
  return outcome === 'won' ? Math.max(POINTS.least, POINTS.most - steps) : 0;
}

export function resultOfAttempt(
  { mode: { day }, maze, status, steps, startedAt }: InMode<'daily', SavedGame>,
  dayBefore: DailyResult | undefined,
  now: number,
): DailyResult {
  const unit: Unit = maze.puzzle ? 'moves' : 'steps';
  const facts = { day, steps, unit, ms: Math.max(1, now - startedAt), par: parOf(maze) };
  if (status !== 'won') return { ...facts, outcome: 'lost', streak: 0 };
  if (dayOf(now) > day) return { ...facts, outcome: 'late', streak: 0 };
  return { ...facts, outcome: 'won', streak: (dayBefore?.streak ?? 0) + 1 };
}

/** Yesterday's streak is alive until today is lost or over. */
export function currentStreak(latest: DailyResult | undefined, today: Day): number {
  return latest && latest.day >= today - 1 ? latest.streak : 0;
}
