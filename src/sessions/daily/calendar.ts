import { type CalendarDay, dayAfter } from '../../domain/daily/calendar.js';
import type { CalendarStore } from '../../storage/daily/calendar-store.js';

/** Says which day's daily is open. It asks the database once a day. */
export class Calendar {
  #latest?: CalendarDay;

  constructor(
    private readonly store: CalendarStore,
    private readonly timeZone: string,
  ) {}

  async dayAt(now: number): Promise<CalendarDay> {
    const latest = this.#latest;
    if (latest && latest.opensAt <= now && now < latest.closesAt) return latest;
    const opened = await this.store.openedBy(now);
    this.#latest =
      opened.find(({ closesAt }) => now < closesAt) ??
      (await this.store.keep(dayAfter(opened, now, this.timeZone)));
    return this.#latest;
  }
}
