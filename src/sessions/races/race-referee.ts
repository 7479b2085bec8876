import { graceOf, phaseOf, type RacerGame } from '../../domain/races/race.js';
import type { Storage } from '../../storage/storage.js';
import type { Referee } from '../games/referee.js';

/** A racer's game takes presses only while its race runs, and on the race's clock. */
export function raceReferee({ races, racers }: Storage): Referee<RacerGame> {
  return {
    async clockStart({ mode }, now) {
      const race = await races.loadRecent(mode.raceId, now);
      return race && phaseOf(race, now) === 'running' ? (race.startsAt ?? undefined) : undefined;
    },

    async consequences(game, now) {
      const { raceId } = game.mode;
      const thinning = races.thinning(raceId, now);
      if (game.status !== 'won') return [thinning];
      const startsAt = (await races.loadRecent(raceId, now))?.startsAt ?? now;
      const closing = races.closing(raceId, now + graceOf(game.maze));
      return [closing, racers.finishing(game, now - startsAt), thinning];
    },
  };
}
