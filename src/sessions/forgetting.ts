import type { BarStore } from '../storage/bar-store.js';
import type { Erasure } from '../storage/erasure.js';
import type { Caller } from './caller.js';
import type { Calendar } from './daily/calendar.js';
import type { Dailies } from './daily/dailies.js';
import type { Members } from './daily/members.js';
import type { Runs } from './runs/runs.js';

/** What stays of someone who was forgotten. */
export interface Remains {
  /** A hash that bars a second attempt at today's daily. */
  readonly isBarred: boolean;
  /** A hash that keeps them off a server's tables, as its managers chose. */
  readonly isExcluded: boolean;
  /** A hash that bars a second attempt at a race that is running. */
  readonly isBarredFromRace: boolean;
  readonly leavesUpload: boolean;
}

interface Needs {
  readonly erasure: Erasure;
  readonly bars: BarStore;
  readonly calendar: Calendar;
  readonly dailies: Dailies;
  readonly members: Members;
  readonly runs: Runs;
}

export async function forgetPerson(
  { erasure, bars, calendar, dailies, members, runs }: Needs,
  caller: Caller,
): Promise<Remains> {
  const today = await calendar.dayAt(caller.at);
  const { day } = today;
  // First, or a crown that they have won would go to the runner-up.
  await dailies.crown(day, { personId: caller.id });
  const erased = await erasure.erasePerson(caller, today);
  await runs.forget(caller.id);
  const barredFrom = await bars.subjectsOf(caller.id, caller.at);
  return {
    ...erased,
    isBarred: barredFrom.includes(String(day)),
    isBarredFromRace: barredFrom.some((subject) => subject !== String(day)),
    isExcluded: await members.isExcludedAnywhere(caller.id, day),
  };
}
