import { cupPhaseOf, holdsChannel, nextCourseOf } from '../../domain/races/cup.js';
import { type Field, racerIn } from '../../domain/races/field.js';
import type { Race } from '../../domain/races/race.js';
import { type ChosenMaze, mazeOf, type SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller, Clock } from '../caller.js';
import { type Change, Changes, EXPIRED } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Games } from '../games/games.js';
import { type Arrived, Handover } from '../handover.js';
import type { Mazes } from '../mazes.js';
import type { Posted } from '../posted.js';
import { type Control, denyStarting } from './controls.js';
import { Fields } from './fields.js';
import { Rounds } from './rounds.js';
import { Seats } from './seats.js';

type Decision<Result> = Change<Race, Result> | Problem;

interface Needs {
  readonly games: Games;
  readonly mazes: Mazes;
  readonly choices: Choices;
  readonly clock: Clock;
}

/** All that people do to races. What racers do to their own games goes through `Games`. */
export class Races {
  readonly changes: Changes<Race>;
  readonly handover: Handover<Race>;
  readonly fields: Fields;
  readonly rounds: Rounds;
  readonly #seats: Seats;
  readonly #games: Games;

  constructor(
    private readonly storage: Storage,
    { games, mazes, choices, clock }: Needs,
  ) {
    this.#games = games;
    this.changes = new Changes(storage.races, clock);
    this.handover = new Handover<Race>(storage.races, this.changes, {
      isOver: (race) => !holdsChannel(race, clock()),
      replace: (race) => ({ ...race, isCancelled: true }),
    });
    this.fields = new Fields(storage, clock);
    this.#seats = new Seats(storage, choices);
    this.rounds = new Rounds(storage, mazes, this.#seats);
  }

  loadRecent(id: string, now: number): Promise<Race | undefined> {
    return this.storage.races.loadRecent(id, now);
  }

  /** With its code, once it is no secret. A cancelled lobby's still is, since it can reopen. */
  async mazeOnceOver(id: string, { at }: Caller): Promise<ChosenMaze | Problem> {
    const race = await this.storage.races.load(id);
    if (!race) return EXPIRED;
    return at < race.closesAt ? new Problem('maze-is-secret') : mazeOf(race);
  }

  join(id: string, caller: Caller): Promise<SavedGame | Problem> {
    return this.#decide(id, caller, (field) => this.#seats.join(field, caller));
  }

  /** As `join`, but only for someone who has a board already. */
  rejoin(id: string, caller: Caller): Promise<SavedGame | Problem> {
    return this.#decide(id, caller, (field) => {
      if (racerIn(field, caller.id)?.game) return this.#seats.join(field, caller);
      return new Problem(
        holdsChannel(field.race, caller.at) ? 'race-not-joined' : 'race-is-closed',
      );
    });
  }

  /** Gives the game that it deleted, if any. */
  async leave(id: string, caller: Caller): Promise<SavedGame | Problem | undefined> {
    await this.#boardsRecorded(await this.fields.load(id));
    return this.#decide(id, caller, (field) => this.#seats.leave(field, caller));
  }

  control(id: string, caller: Caller, control: Control): Promise<Problem | undefined> {
    return this.#decide(id, caller, (field) => {
      const save = control(field, caller);
      return save instanceof Problem ? save : { save, result: undefined };
    });
  }

  /** The round after this one, as a lobby with no board. Undefined unless the cup waits for it. */
  async nextRound(id: string, caller: Caller): Promise<Race | Problem | undefined> {
    const field = await this.fields.load(id);
    if (!field) return EXPIRED;
    const { race } = field;
    const course = nextCourseOf(race);
    if (!course || cupPhaseOf(race, caller.at) !== 'between') return undefined;
    const denial = denyStarting(field, caller);
    if (denial) return denial;
    const chosen = await this.rounds.mazeFor(course, caller);
    const { rat, seriesId } = race;
    const lobby = await this.rounds.lobby(caller, { chosen, fog: course.fog, rat, seriesId });
    if (lobby instanceof Problem) return lobby;
    await this.#boardsRecorded(field);
    return this.#decide(id, caller, (last) => this.rounds.next(last, lobby, caller));
  }

  /** Once the next round's board is up: starts that round, and hands the cup on to it. */
  goOn(lastId: string, next: Race, caller: Caller, posted: Posted) {
    const { id, startsAt, starterSeat, closesAt } = next;
    return this.handover.arrive({
      id,
      caller,
      posted,
      takesSession: true,
      update: (race) => ({ ...race, startsAt, starterSeat, closesAt }),
      alongside: [this.storage.races.following(lastId)],
    });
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

  /** A racer's board may be up before their game says so, and its posting holds the game's turn. */
  async #boardsRecorded(field: Field | undefined): Promise<void> {
    const games = field?.racers.flatMap(({ game }) => game ?? []) ?? [];
    await Promise.all(games.map(({ id }) => this.#games.changes.inTurn(id, async () => {})));
  }

  /** Every rule here comes to the same if it is applied twice, so a repeated press is harmless. */
  async #decide<Result>(
    id: string,
    caller: Caller,
    rule: (field: Field) => Decision<Result> | Promise<Decision<Result>>,
  ): Promise<Result | Problem> {
    await caller.enrol();
    const changed = await this.changes.apply<Result>(id, async () => {
      // If this reads a newer race than `apply` did, the save is refused and both read again.
      const field = await this.fields.load(id);
      return field ? rule(field) : EXPIRED;
    });
    return changed instanceof Problem ? changed : changed.result;
  }
}
