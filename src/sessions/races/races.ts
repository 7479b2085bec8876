import {
  freeSeatAmong,
  isLive,
  LOBBY_MS,
  MOST_RACERS,
  phaseOf,
  type Race,
  type RacerGame,
  type RatName,
  started,
} from '../../domain/races/race.js';
import { type Tally, tallyOf } from '../../domain/races/standings.js';
import { type ChosenMaze, mazeOf, type SavedGame } from '../../domain/saved.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import { Problem } from '../../engine/phrase.js';
import type { RaceStore } from '../../storage/race-store.js';
import type { Caller, Clock } from '../caller.js';
import { Changes, EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Games } from '../games/games.js';
import { type Arrived, Handover } from '../handover.js';
import type { Mazes } from '../mazes.js';
import { newSaved, newSavedGame } from '../new-saved.js';
import { deny } from '../permission.js';
import type { Posted } from '../posted.js';

export interface RaceWish {
  readonly chosen: ChosenMaze;
  readonly fog: boolean;
  readonly rat: RatName;
  /** For a rematch. */
  readonly seriesId?: string;
}

/** A race with all that its board shows. */
export interface Field {
  readonly race: Race;
  readonly racers: readonly RacerGame[];
  readonly tally: readonly Tally[];
}

interface Needs {
  readonly store: RaceStore;
  readonly games: Games;
  readonly mazes: Mazes;
  readonly choices: Choices;
  readonly clock: Clock;
}

/** All that people do to races. What racers do to their own games goes through `Games`. */
export class Races {
  readonly changes: Changes<Race>;
  readonly handover: Handover<Race>;

  constructor(private readonly needs: Needs) {
    const { store, clock } = needs;
    this.changes = new Changes(store, clock);
    this.handover = new Handover<Race>(store, this.changes, {
      isOver: (race) => !isLive(race, clock()),
      replace: (race) => ({ ...race, isCancelled: true }),
    });
  }

  /** A lobby, with the caller in it. */
  async create(caller: Caller, { chosen, fog, rat, seriesId }: RaceWish): Promise<Race | Problem> {
    const perfectPresses = await this.needs.mazes.perfectPresses(chosen, caller);
    if (perfectPresses === null) return new Problem('race-unwinnable');
    const saved = newSaved(caller, { chosen, isPrivate: false, look: 'text' });
    const times = { startsAt: null, closesAt: caller.at + LOBBY_MS, isCancelled: false };
    const race = { ...saved, ...times, seriesId: seriesId ?? saved.id, fog, rat, perfectPresses };
    await caller.enrol();
    await this.needs.store.insert(race);
    await this.#enter(race, caller, 0);
    return race;
  }

  load(id: string): Promise<Race | undefined> {
    return this.needs.store.load(id);
  }

  loadRecent(id: string): Promise<Race | undefined> {
    return this.needs.store.loadRecent(id);
  }

  async loadField(id: string): Promise<Field | undefined> {
    const race = await this.load(id);
    return race && this.fieldOf(race, this.needs.clock());
  }

  /** With its code, once it is no secret. */
  async mazeOnceOver(id: string, { at }: Caller): Promise<ChosenMaze | Problem> {
    const race = await this.load(id);
    if (!race) return EXPIRED;
    return isLive(race, at) ? new Problem('maze-is-secret') : mazeOf(race);
  }

  async fieldOf(race: Race, now: number): Promise<Field> {
    const { store } = this.needs;
    const showsTally = ['lobby', 'over'].includes(phaseOf(race, now));
    const finishes = showsTally ? await store.finishesInSeries(race.seriesId) : [];
    return { race, racers: await store.racersOf(race), tally: tallyOf(finishes) };
  }

  /** The caller's game in the race, begun if they have none and there is room. */
  join(id: string, caller: Caller): Promise<SavedGame | Problem> {
    return this.changes.holding(id, caller, async (race) => {
      const racers = await this.needs.store.racersOf(race);
      const own = racers.find(({ ownerId }) => ownerId === caller.id);
      if (own) return own;
      if (!isLive(race, caller.at)) return new Problem('race-is-closed');
      const seat = freeSeatAmong(racers);
      if (seat === undefined) return new Problem('race-is-full', { most: MOST_RACERS });
      await this.#enter(race, caller, seat);
      // Another copy of the bot may have stored a game for them first.
      return this.gameOf(race, caller);
    });
  }

  async gameOf(race: Race, caller: Caller): Promise<SavedGame | Problem> {
    const racers = await this.needs.store.racersOf(race);
    const absence = new Problem(isLive(race, caller.at) ? 'race-not-joined' : 'race-is-closed');
    return racers.find(({ ownerId }) => ownerId === caller.id) ?? absence;
  }

  start(id: string, caller: Caller): Promise<Problem | undefined> {
    return this.#control(id, caller, (race) => started(race, caller.at));
  }

  cancel(id: string, caller: Caller): Promise<Problem | undefined> {
    return this.#control(id, caller, (race) => ({ ...race, isCancelled: true }));
  }

  /** The pressed board becomes the one that is kept up to date, unless few can see it. */
  async touch(id: string, { boardId, isPrivate }: Posted): Promise<Arrived<Race> | Problem> {
    const changed = await this.changes.apply<string | null>(id, (race) => {
      const moves = boardId !== race.boardId && (race.isPersonal || !isPrivate);
      return moves ? { save: { ...race, boardId }, result: race.boardId } : { result: null };
    });
    if (changed instanceof Problem) return changed;
    return { item: changed.item, olderBoardId: changed.result };
  }

  /** For when a racer has been erased, whom the others may have been waiting for. */
  endDeserted(): Promise<void> {
    return this.needs.store.endDeserted(this.needs.clock());
  }

  /** Of the races that are still kept. */
  async recordOf(personId: string): Promise<{ raced: number; won: number }> {
    const { raced, finishes } = await this.needs.store.racesOf(personId);
    return { raced, won: tallyOf(finishes).find((each) => each.personId === personId)?.wins ?? 0 };
  }

  async #enter(race: Race, caller: Caller, seat: number): Promise<void> {
    const { games, choices } = this.needs;
    // The game has no code, so that nothing which shows a game can give the maze away.
    const chosen = { ...mazeOf(race), ...withoutCode(race) };
    const wish = {
      chosen,
      fog: race.fog,
      isPrivate: true,
      look: await choices.lookFor(caller, race.maze),
    };
    await games.create(newSavedGame(caller, wish, { name: 'race', raceId: race.id, seat }), caller);
  }

  /** Only a lobby can be started or cancelled. A late press just brings its board up to date. */
  async #control(id: string, caller: Caller, change: (race: Race) => Race) {
    const rule = (race: Race) => {
      if (phaseOf(race, caller.at) !== 'lobby') return { result: undefined };
      return deny(caller, 'control-race', race) ?? { save: change(race), result: undefined };
    };
    const changed = await this.changes.apply(id, rule, caller);
    return changed instanceof Problem ? changed : undefined;
  }
}
