import { RunStore } from '../storage/run-store.js';
import type { Storage } from '../storage/storage.js';
import type { Workers } from '../worker/workers.js';
import type { Caller, Clock } from './caller.js';
import { Choices } from './choices.js';
import { Announcements } from './daily/announcements.js';
import { Dailies } from './daily/dailies.js';
import { DailyMazes } from './daily/daily-mazes.js';
import { Leaderboards } from './daily/leaderboard.js';
import { reviewYesterday } from './daily/reviews.js';
import { forgetPerson } from './forgetting.js';
import { Games } from './games/games.js';
import { sessionReferee } from './games/referee.js';
import { Mazes } from './mazes.js';
import { Names } from './names.js';
import { raceReferee } from './races/race-referee.js';
import { Races } from './races/races.js';
import { Runs } from './runs/runs.js';
import { Spoilers } from './spoilers/spoilers.js';
import { Uploads } from './uploads.js';

/** Everything that a person can ask of the bot, with no Discord in it. */
export type UseCases = ReturnType<typeof makeUseCases>;

export function makeUseCases(storage: Storage, workers: Workers, clock: Clock) {
  const mazes = new Mazes(workers);
  const spoilers = new Spoilers(storage.spoilers);
  const choices = new Choices(storage.choices);
  const names = new Names(storage.names);
  const dailyMazes = new DailyMazes(storage, workers);
  const dailies = new Dailies(storage, dailyMazes, choices);
  const referees = {
    session: sessionReferee(storage.stars),
    daily: dailies,
    race: raceReferee(storage.races),
  };
  const games = new Games(storage.games, spoilers, referees, clock);
  const runStore = new RunStore(storage.database, storage.mazes, (maze, solver) =>
    mazes.walk(maze, solver),
  );
  const runs = new Runs(runStore, mazes, spoilers, clock);
  const races = new Races({ store: storage.races, games, mazes, choices, clock });
  const leaderboards = new Leaderboards(storage, dailyMazes, dailies);
  const announcements = new Announcements(storage.posts, leaderboards);
  const yesterday = (caller: Caller) => reviewYesterday(storage, dailyMazes, caller);
  const starsOf = (caller: Caller) => storage.stars.totalsOf(caller.id);
  const uploads = new Uploads(storage.guesses, workers);
  const forget = (caller: Caller) =>
    forgetPerson({ erasure: storage.erasure, dailies, runs, races }, caller);
  return {
    people: storage.people,
    mazes,
    uploads,
    spoilers,
    choices,
    names,
    dailies,
    leaderboards,
    announcements,
    yesterday,
    starsOf,
    games,
    runs,
    races,
    forget,
  };
}
