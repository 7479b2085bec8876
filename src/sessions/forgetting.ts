import type { Erasure } from '../storage/erasure.js';
import type { Caller } from './caller.js';
import type { Calendar } from './daily/calendar.js';
import type { Dailies } from './daily/dailies.js';
import type { Members } from './daily/members.js';
import type { Races } from './races/races.js';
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
  readonly calendar: Calendar;
  readonly dailies: Dailies;
  readonly members: Members;
  readonly runs: Runs;
  readonly races: Races;
}

export async function forgetPerson(
  { erasure, calendar, dailies, members, runs, races }: Needs,
  caller: Caller,
): Promise<Remains> {
  const { day } = await calendar.dayAt(caller.at);
  // First, or a crown that they have won would go to the runner-up.
  await dailies.crown(day, { personId: caller.id });
  const bar = await dailies.barFor(caller.id, day);
  const erased = await races.barring(caller, () => erasure.erasePerson(caller, bar));
  await runs.forget(caller.id);
  return {
    ...erased,
    isBarred: await erasure.isBarred(bar),
    isExcluded: await members.isExcludedAnywhere(caller.id, day),
  };
}
