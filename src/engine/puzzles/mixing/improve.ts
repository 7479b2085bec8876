import type { RandomBelow } from '../../seeded-random.js';
import type { Grade, Grader } from './grade.js';
import { tweak } from './tweak.js';

/** A tweak may cost this much and be kept, which gets a plan out of a rut. */
const SLACK = 0.25;

interface Effort {
  /** It gives up after so many tweaks in a row that bring nothing better. */
  readonly patience: number;
  isGoodEnough(grade: Grade): boolean;
}

/** Tweaks a plan again and again, and gives the best that it came to. */
export function improve(first: Grade, grader: Grader, below: RandomBelow, effort: Effort): Grade {
  let [best, latest] = [first, first];
  for (let stale = 0; stale < effort.patience && !effort.isGoodEnough(best); stale++) {
    const bound = Math.min(latest.lack + SLACK, best.lack + 4 * SLACK);
    const next = grader.grade(tweak(latest.plan, below), bound);
    if (next.lack <= bound) latest = next;
    if (isBetter(next, best)) [best, stale] = [next, 0];
  }
  return best;
}

export function isBetter(a: Grade, b: Grade): boolean {
  return a.isFit === b.isFit ? a.lack < b.lack : a.isFit;
}
