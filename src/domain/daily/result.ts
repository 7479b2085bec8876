import { parOf } from '../../engine/par.js';
import type { Day } from '../day.js';
import type { InMode } from '../mode.js';
import type { SavedGame } from '../saved.js';
import type { CalendarDay } from './calendar.js';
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
  /** Nobody is shown them until the day has closed, as they would give its par away. */
  readonly points: number;
  /** Consecutive days won, up to and including this one. */
  readonly streak: number;
}

export const POINTS = { atPar: 100, least: 10 };

export function pointsFor(moves: number, par: number): number {
  return Math.max(POINTS.least, Math.round((POINTS.atPar * par) / moves));
}

/** `earlier` is the person's latest few results, newest first. */
export function resultOfAttempt(
  { mode: { day }, maze, status, steps, startedAt }: InMode<'daily', SavedGame>,
  earlier: readonly DailyResult[],
  today: CalendarDay,
  now: number,
): DailyResult {
  const unit: Unit = maze.puzzle ? 'moves' : 'steps';
  const par = parOf(maze);
  const facts = { day, steps, unit, ms: Math.max(1, now - startedAt), par, points: 0, streak: 0 };
  if (status !== 'won') return { ...facts, outcome: 'lost' };
  if (today.day > day) return { ...facts, outcome: 'late' };
  const points = pointsFor(steps, par ?? steps);
  return { ...facts, outcome: 'won', points, streak: currentStreak(earlier, today) + 1 };
}

/** Yesterday's streak is alive until today is lost or over. The results come newest first. */
export function currentStreak(results: readonly DailyResult[], { follows }: CalendarDay): number {
  const latest = results.find(({ outcome }) => outcome !== 'late');
  return latest && latest.day >= follows ? latest.streak : 0;
}

/** A server's run of days with a win, up to `today`. Its winning days come newest first. */
export function serverStreak(
  winningDays: readonly Pick<CalendarDay, 'day' | 'follows'>[],
  today: CalendarDay,
): number {
  const gap = winningDays.findIndex(
    ({ day }, index) => day < (winningDays[index - 1] ?? today).follows,
  );
  return gap < 0 ? winningDays.length : gap;
}
