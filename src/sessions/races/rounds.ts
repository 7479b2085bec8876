import { carriedOver } from '../../domain/races/cup.js';
import { type Field, isPresent, newRacer } from '../../domain/races/field.js';
import { type Course, lobbyTimes, type Race, type RatName } from '../../domain/races/race.js';
import type { ChosenMaze } from '../../domain/saved.js';
import { parseRecipe } from '../../engine/codes/code.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Change } from '../changes.js';
import type { Mazes } from '../mazes.js';
import { newSaved } from '../new-saved.js';
import type { Seats } from './seats.js';

export interface RaceWish {
  readonly chosen: ChosenMaze;
  readonly howRead?: Phrase | null;
  readonly fog: boolean;
  readonly rat: RatName;
  /** For a cup, whose first round this is. */
  readonly courses?: readonly Course[];
  /** For a rematch. */
  readonly seriesId?: string;
}

/** Makes races: one on its own, or each round of a cup. None has a board yet. */
export class Rounds {
  constructor(
    private readonly storage: Storage,
    private readonly mazes: Mazes,
    private readonly seats: Seats,
  ) {}

  /** A fresh maze, whose code can't be guessed. */
  mazeFor({ recipe: name }: Course, caller: Caller): Promise<ChosenMaze> {
    const recipe = parseRecipe(name);
    if (!recipe) throw new Error(`A cup has the unknown recipe ${name}.`);
    return this.mazes.fresh(recipe, caller, { isSecret: true });
  }

  /** A lobby, with the caller in it as its host. */
  async first(caller: Caller, wish: RaceWish): Promise<Race | Problem> {
    const lobby = await this.lobby(caller, wish);
    if (lobby instanceof Problem) return lobby;
    const { courses } = wish;
    const race = { ...lobby, round: courses ? { cupId: lobby.id, number: 1, courses } : null };
    const game = await this.seats.newGame(race, 0, caller);
    await caller.enrol();
    await this.storage.races.insert(race, this.seats.seating(race, newRacer(0, caller.id), game));
    return race;
  }

  /** Stores the lobby as the round after this one, with its racers on the boards that they have. */
  async next(field: Field, lobby: Race, caller: Caller): Promise<Change<Race, Race>> {
    const { race: last, racers } = field;
    const { races } = this.storage;
    // An earlier press may have got this far, and then failed to post it.
    const stored = await races.roundAfter(last);
    if (stored) return { result: stored };

    const round = last.round && { ...last.round, number: last.round.number + 1 };
    const { ownerId, language, isPersonal } = last;
    const race = { ...lobby, round, ownerId, language, isPersonal };
    const alongside = [races.inserting(race)];
    for (const racer of carriedOver(racers)) {
      const played = racers.find((each) => each.seat === racer.seat && isPresent(each))?.game;
      const player = played?.ownerId && {
        ...caller,
        id: played.ownerId,
        language: played.language,
      };
      const fresh = player ? await this.seats.newGame(race, racer.seat, player) : undefined;
      // A board's writer draws only what is newer than all that it has drawn.
      const game = fresh &&
        played && { ...fresh, boardId: played.boardId, revision: played.revision + 1 };
      alongside.push(...this.seats.seating(race, racer, game));
    }
    return { save: last, alongside, result: race };
  }

  /** It is not stored yet. */
  async lobby(caller: Caller, wish: RaceWish): Promise<Race | Problem> {
    const { chosen, howRead = null, fog, rat } = wish;
    const perfectPresses = await this.mazes.perfectPresses(chosen, caller);
    if (perfectPresses === null) return new Problem('race-unwinnable');
    const saved = newSaved(caller, { chosen, isPrivate: false, look: 'text' });
    return {
      ...saved,
      ...lobbyTimes(caller.at),
      seriesId: wish.seriesId ?? saved.id,
      round: null,
      guildId: caller.guildId ?? null,
      howRead,
      fog,
      rat,
      perfectPresses,
      hasFinisher: false,
      isCancelled: false,
      isFollowed: false,
    };
  }
}
