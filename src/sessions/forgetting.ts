import { dayOf } from '../domain/day.js';
import type { Erasure } from '../storage/erasure.js';
import type { Caller } from './caller.js';
import type { Dailies } from './daily/dailies.js';
import type { Races } from './races/races.js';
import type { Runs } from './runs/runs.js';

/** What stays of someone who was forgotten. */
export interface Remains {
  /** A hash that bars a second attempt at today's daily. */
  readonly isBarred: boolean;
  readonly leavesUpload: boolean;
}

interface Needs {
  readonly erasure: Erasure;
  readonly dailies: Dailies;
  readonly runs: Runs;
  readonly races: Races;
}

export async function forgetPerson(
  { erasure, dailies, runs, races }: Needs,
  caller: Caller,
): Promise<Remains> {
  const bar = await dailies.barFor(caller.id, dayOf(caller.at));
  const { leavesUpload } = await erasure.erasePerson(caller, bar);
  await runs.forget(caller.id);
  await races.endDeserted();
  return { leavesUpload, isBarred: await erasure.isBarred(bar) };
}
