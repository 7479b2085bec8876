import { holdsChannel } from '../../domain/races/cup.js';
import {
  type Field,
  freeSeatAmong,
  hasMoved,
  isPresent,
  MOST_RACERS,
  newRacer,
  type Racer,
  racerIn,
} from '../../domain/races/field.js';
import { phaseOf, type Race } from '../../domain/races/race.js';
import { mazeOf, type SavedGame } from '../../domain/saved.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import { Problem } from '../../engine/phrase.js';
import type { Write } from '../../storage/saved-store.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Change } from '../changes.js';
import type { Choices } from '../choices.js';
import { newSavedGame } from '../new-saved.js';

/** Who is in a race. These only decide: each saves the race too, so that no two take one seat. */
export class Seats {
  constructor(
    private readonly storage: Storage,
    private readonly choices: Choices,
  ) {}

  /** Gives the caller's game, which is begun if they have none and there is room. */
  async join(field: Field, caller: Caller): Promise<Change<Race, SavedGame> | Problem> {
    const { race, racers } = field;
    const own = racerIn(field, caller.id);
    if (!holdsChannel(race, caller.at)) {
      return own?.game ? { result: own.game } : new Problem('race-is-closed');
    }
    const isBetween = phaseOf(race, caller.at) === 'over';
    const isAwaited = own && isPresent(own) && (isBetween ? hasMoved(own) : own.presence === 'in');
    if (isAwaited && own.game) return { result: own.game };

    const seat = own?.seat ?? freeSeatAmong(racers);
    if (seat === undefined) return new Problem('race-is-full', { most: MOST_RACERS });
    if (!own && !isBetween && (await this.storage.bars.has(caller.id, race.id))) {
      return new Problem('race-barred');
    }
    const presence = isBetween ? 'late' : 'in';
    const racer: Racer = { ...(own ?? newRacer(seat, caller.id)), presence };
    const game = own?.game ?? (await this.newGame(race, seat, caller));
    const alongside = this.seating(race, racer, own?.game ? undefined : game);
    return { save: race, alongside, result: game };
  }

  /** Gives the game that the caller had. They keep their points, and a result. */
  leave(field: Field, caller: Caller): Change<Race, SavedGame | undefined> | Problem {
    const { races, racers } = this.storage;
    const { race } = field;
    const own = racerIn(field, caller.id);
    if (!holdsChannel(race, caller.at)) return { result: undefined };
    if (!own || !isPresent(own)) return new Problem('race-not-joined');
    const phase = phaseOf(race, caller.at);
    if (phase === 'running') return new Problem('race-has-begun');
    const alongside = [racers.seating(race.id, { ...own, presence: 'left' })];
    if (phase === 'over') return { save: race, alongside, result: undefined };
    if (own.game) alongside.push(racers.discarding(own.game), races.thinning(race.id, caller.at));
    return { save: race, alongside, result: own.game };
  }

  seating(race: Race, racer: Racer, newGame?: SavedGame): Write[] {
    const { racers, games } = this.storage;
    return [racers.seating(race.id, racer), ...(newGame ? [games.inserting(newGame)] : [])];
  }

  async newGame(race: Race, seat: number, player: Caller): Promise<SavedGame> {
    // The game has no code, so that nothing which shows a game can give the maze away.
    const chosen = { ...mazeOf(race), ...withoutCode(race) };
    const look = await this.choices.lookFor(player, race.maze);
    const wish = { chosen, fog: race.fog, isPrivate: true, look };
    return newSavedGame(player, wish, { name: 'race', raceId: race.id, seat });
  }
}
