import { DAY_MS, type Day, mondayOf } from '../day.js';

export type Span = 'day' | 'week' | 'month' | 'all';

/** The days that one of a server's tables covers. */
export interface Contest {
  readonly span: Span;
  readonly first: Day;
  readonly last: Day;
}

/** The last day of what has no end. */
export const FOR_EVER = 2 ** 31 - 1;

/** The spans that end, and so have a champion. */
export const CROWNED_SPANS = ['day', 'week', 'month'] as const;
/** The spans that are won on points. A day is won on moves. */
export const SCORED_SPANS = ['week', 'month', 'all'] as const;

export type CrownedSpan = (typeof CROWNED_SPANS)[number];

/** How many of a person's days count. */
export const BEST_DAYS = { day: 1, week: 5, month: 20, all: FOR_EVER };

export function contestOn(day: Day, span: Span): Contest {
  if (span === 'day') return { span, first: day, last: day };
  if (span === 'week') return { span, first: mondayOf(day), last: mondayOf(day) + 6 };
  if (span === 'all') return { span, first: 0, last: FOR_EVER };
  const date = new Date(day * DAY_MS);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return {
    span,
    first: Date.UTC(year, month) / DAY_MS,
    last: Date.UTC(year, month + 1, 0) / DAY_MS,
  };
}

/** Yesterday, last week or last month. */
export function contestBefore(day: Day, span: Span): Contest {
  return contestOn(contestOn(day, span).first - 1, span);
}

export interface Scored {
  readonly day: Day;
  readonly points: number;
}

export function totalOf(days: readonly Scored[], { span, first, last }: Contest): number {
  return days
    .filter(({ day }) => day >= first && day <= last)
    .map(({ points }) => points)
    .sort((a, b) => b - a)
    .slice(0, BEST_DAYS[span])
    .reduce((sum, points) => sum + points, 0);
}
