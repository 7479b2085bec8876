import { graceOf, phaseOf, type RacerGame } from '../../domain/races/race.js';
import type { RaceStore } from '../../storage/race-store.js';
import type { Referee } from '../games/referee.js';

/** A racer's game takes presses only while its race runs, and on the race's clock. */
export function raceReferee(store: RaceStore): Referee<RacerGame> {
  return {
    async clockStart({ mode }, now) {
      const race = await store.loadRecent(mode.raceId);
      return race && phaseOf(race, now) === 'running' ? (race.startsAt ?? undefined) : undefined;
    },

    consequences({ mode, status, maze }, now) {
      const latest = status === 'won' ? now + graceOf(maze) : Number.MAX_SAFE_INTEGER;
      return [store.closing(mode.raceId, latest, now)];
    },
  };
}
