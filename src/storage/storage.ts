import type { Log } from '../log.js';
import type { Refusal } from '../refusal.js';
import { BarStore } from './bar-store.js';
import { ChallengeStore } from './challenges/challenge-store.js';
import { TakerStore } from './challenges/taker-store.js';
import { ChoiceStore } from './choice-store.js';
import { CalendarStore } from './daily/calendar-store.js';
import { ChannelStore } from './daily/channel-store.js';
import { CrownStore } from './daily/crown-store.js';
import { DailyStore } from './daily/daily-store.js';
import { MemberStore } from './daily/member-store.js';
import { RankingStore } from './daily/ranking-store.js';
import { ResultStore } from './daily/result-store.js';
import { Database } from './database.js';
import { DraftStore } from './drafts/draft-store.js';
import { Erasure } from './erasure.js';
import { Expiry } from './expiry.js';
import { GameStore } from './game-store.js';
import { GuessStore } from './guess-store.js';
import { JourneyStore } from './journey/journey-store.js';
import type { Location } from './location.js';
import { MazeStore } from './maze-store.js';
import { migrate } from './migrate.js';
import { NameStore } from './name-store.js';
import { People } from './people.js';
import { PostStore } from './post-store.js';
import { RaceStore } from './races/race-store.js';
import { RacerStore } from './races/racer-store.js';
import { SpoilerStore } from './spoiler-store.js';
import { RollbackCopies } from './sqlite/rollback-copies.js';
import { StarStore } from './star-store.js';

export type Storage = ReturnType<typeof storesOf>;

export async function openStorage(location: Location, log?: Log): Promise<Storage | Refusal> {
  return (
    (await migrate(location)) ??
    storesOf(new Database(location, 'hurried'), new RollbackCopies(location, log))
  );
}

function storesOf(database: Database, rollbackCopies: RollbackCopies) {
  const mazes = new MazeStore(database);
  return {
    database,
    people: new People(database),
    bars: new BarStore(database),
    names: new NameStore(database),
    mazes,
    games: new GameStore(database, mazes),
    races: new RaceStore(database, mazes),
    racers: new RacerStore(database),
    challenges: new ChallengeStore(database, mazes),
    takers: new TakerStore(database),
    spoilers: new SpoilerStore(database),
    choices: new ChoiceStore(database),
    stars: new StarStore(database),
    journeys: new JourneyStore(database),
    drafts: new DraftStore(database),
    guesses: new GuessStore(database),
    calendar: new CalendarStore(database),
    dailies: new DailyStore(database),
    results: new ResultStore(database),
    members: new MemberStore(database),
    crowns: new CrownStore(database),
    dailyChannels: new ChannelStore(database),
    rankings: new RankingStore(database),
    posts: new PostStore(database),
    erasure: new Erasure(database, rollbackCopies),
    expiry: new Expiry(database, rollbackCopies),
  };
}
