import { DAY_MS, type Day } from '../day.js';

/** One day of the daily, with the times between which it is played. */
export interface CalendarDay {
  readonly day: Day;
  readonly opensAt: number;
  readonly closesAt: number;
  /** The earliest day whose streak a win on this day carries on. It is nearly always the day before. */
  readonly follows: Day;
}

const MINUTE_MS = 60_000;

/**
 * The day that is open at `now`, given the last few that have closed, newest first. Whatever becomes
 * of the time zone, no day comes twice, and one that is cut short or skipped can be missed.
 */
export function dayAfter(closed: readonly CalendarDay[], now: number, zone: string): CalendarDay {
  const dateAt = datesIn(zone);
  const [latest] = closed;
  const day = Math.max(dateAt(now), (latest?.day ?? 0) + 1);
  const opensAt =
    latest?.day === day - 1
      ? latest.closesAt
      : Math.max(midnightBefore(day, dateAt), latest?.closesAt ?? 0);
  const recent = closed.filter(({ closesAt }) => opensAt - closesAt < DAY_MS);
  const follows = Math.min(day - 1, ...recent.map((each) => each.day));
  return { day, opensAt, closesAt: midnightBefore(day + 1, dateAt), follows };
}

export function isTimeZone(name: string): boolean {
  try {
    datesIn(name);
    // An offset such as +01:00 is taken only by some versions of Node.
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

function datesIn(timeZone: string): (time: number) => Day {
  const format = new Intl.DateTimeFormat('en-US', { timeZone });
  return (time) => {
    const [month = 0, date = 0, year = 0] = format.format(time).split('/').map(Number);
    return Date.UTC(year, month - 1, date) / DAY_MS;
  };
}

/** Found by halving, since summer time can skip midnight itself. */
function midnightBefore(day: Day, dateAt: (time: number) => Day): number {
  let [before, after] = [(day - 1) * DAY_MS, (day + 1) * DAY_MS];
  while (after - before > MINUTE_MS) {
    const middle = before + MINUTE_MS * Math.floor((after - before) / MINUTE_MS / 2);
    if (dateAt(middle) < day) before = middle;
    else after = middle;
  }
  return after;
}
