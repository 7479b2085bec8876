import { dayOf } from '../domain/day.js';
import type { Storage } from '../storage/storage.js';
import type { Caller, Clock } from './caller.js';
import { Dailies } from './dailies.js';
import { Games } from './games.js';
import { leaderboardOf, weekOf } from './leaderboard.js';
import { Runs } from './runs.js';
import { askToShow, type ShowingWish } from './spoiling.js';

/** Everything that a person can ask of the bot, with no Discord in it. */
export class Sessions {
  readonly games: Games;
  readonly runs: Runs;
  readonly dailies: Dailies;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {
    this.runs = new Runs(storage.runs, clock);
    this.games = new Games(storage.games, this.runs, clock);
    this.dailies = new Dailies(storage, clock);
  }

  askToShow(caller: Caller, wish: ShowingWish) {
    return askToShow(this.games, caller, wish, this.clock());
  }

  leaderboard(guildId: string, personId: string) {
    return leaderboardOf(this.storage.results, guildId, personId, dayOf(this.clock()));
  }

  week(personId: string) {
    return weekOf(this.storage.results, personId, dayOf(this.clock()));
  }

  /** Erases a person. `barred` says whether a hash is kept for today's daily. */
  async forget(personId: string): Promise<{ barred: boolean }> {
    const bar = await this.dailies.barFor(personId, dayOf(this.clock()));
    await this.storage.erasure.erasePerson(personId, bar);
    this.runs.forgetOwner(personId);
    return { barred: await this.storage.erasure.isBarred(bar) };
  }
}
