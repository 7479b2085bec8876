/** A date, as days since 1970. */
export type Day = number;

export const DAY_MS = 86_400_000;

/** The date in UTC. Which day's daily is open is for the calendar to say. */
export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function dateOf(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The first day of its week. */
export function mondayOf(day: Day): Day {
  return day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
}
