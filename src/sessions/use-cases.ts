import { RunStore } from '../storage/run-store.js';
import type { Storage } from '../storage/storage.js';
import type { Workers } from '../worker/workers.js';
import type { Caller, Clock } from './caller.js';
import { Challenges } from './challenges/challenges.js';
import { Tries } from './challenges/tries.js';
import { Choices } from './choices.js';
import { makeDailyUseCases } from './daily/use-cases.js';
import { trialReferee } from './drafts/trials.js';
import { makeDraftUseCases } from './drafts/use-cases.js';
import { forgetPerson } from './forgetting.js';
import { Games } from './games/games.js';
import { sessionReferee } from './games/referee.js';
import { Journeys, journeyReferee } from './journey/journeys.js';
import { Mazes } from './mazes.js';
import { Names } from './names.js';
import { raceReferee } from './races/race-referee.js';
import { Races } from './races/races.js';
import { Runs } from './runs/runs.js';
import { Spoilers } from './spoilers/spoilers.js';
import { Uploads } from './uploads.js';

/** Everything that a person can ask of the bot, with no Discord in it. */
export type UseCases = ReturnType<typeof makeUseCases>;

export function makeUseCases(storage: Storage, workers: Workers, clock: Clock, timeZone: string) {
  const mazes = new Mazes(workers);
  const spoilers = new Spoilers(storage.spoilers);
  const choices = new Choices(storage.choices);
  const names = new Names(storage.names);
  const daily = makeDailyUseCases({ storage, workers, choices, names, clock, timeZone });
  const { dailies } = daily;
  const tries = new Tries(storage, spoilers, dailies, names, choices);
  const referees = {
    session: sessionReferee(storage.stars),
    journey: journeyReferee(storage.journeys),
    challenge: tries,
    daily: dailies,
    trial: trialReferee,
    race: raceReferee(storage),
  };
  const games = new Games(storage.games, spoilers, referees, clock);
  const runStore = new RunStore(storage.database, storage.mazes, (maze, solver) =>
    mazes.walk(maze, solver),
  );
  const runs = new Runs(runStore, mazes, spoilers, clock);
  const races = new Races(storage, { games, mazes, choices, clock });
  const starsOf = (personId: string) => storage.stars.totalsOf(personId);
  const uploads = new Uploads(storage.guesses, workers, dailies);
  const forget = (caller: Caller) =>
    forgetPerson({ ...daily, erasure: storage.erasure, bars: storage.bars, runs }, caller);
  return {
    people: storage.people,
    mazes,
    uploads,
    spoilers,
    choices,
    names,
    ...daily,
    ...makeDraftUseCases({ storage, workers, choices, dailies, games, clock }),
    starsOf,
    games,
    journeys: new Journeys(storage, games, choices),
    challenges: new Challenges(storage, spoilers, dailies, names, daily.members),
    tries,
    runs,
    races,
    forget,
  };
}
