import type { Race } from '../../domain/races/race.js';
import { type Caller, sessionOf } from '../../sessions/caller.js';
import { Turnstile } from '../boards/turnstile.js';
import { languageOfBoard } from '../locales.js';
import type { View } from '../wire/view.js';
import { Broadcast, type BroadcastNeeds, type Venue } from './broadcast.js';

/** Races that fall due in one stall stay in step ever after, so presses must get between them. */
const RACES_A_TURN = 2;

/** One broadcast for each race that is on. */
export class Broadcasts {
  readonly #byKey = new Map<string, { raceId: string; broadcast: Broadcast }>();
  readonly #turnstile = new Turnstile(RACES_A_TURN);
  #isClosed = false;

  constructor(private readonly needs: BroadcastNeeds) {}

  /** `posted` is what the race's board shows, if it has just gone up. */
  follow(race: Race, caller: Caller, posted?: View): void {
    if (this.#isClosed) return;
    // A private race holds no channel, so a person could open any number: only the last is followed.
    const key = race.isPersonal && race.ownerId ? `${race.ownerId} ${race.round?.number}` : race.id;
    const venue = {
      language: languageOfBoard(caller, race),
      audience: sessionOf(caller, race.isPersonal),
    };
    const { broadcast } = this.#current(key, race.id) ?? this.#begin(key, race.id, venue);
    broadcast.venue = venue;
    broadcast.wake(race, posted);
  }

  close(): void {
    this.#isClosed = true;
    for (const { broadcast } of this.#byKey.values()) broadcast.stop();
  }

  #current(key: string, raceId: string) {
    const entry = this.#byKey.get(key);
    if (entry?.raceId === raceId) return entry;
    entry?.broadcast.stop();
    return undefined;
  }

  #begin(key: string, raceId: string, venue: Venue) {
    const entry = { raceId, broadcast: new Broadcast(raceId, venue, this.needs, this.#turnstile) };
    this.#byKey.set(key, entry);
    entry.broadcast.run().finally(() => this.#byKey.get(key) === entry && this.#byKey.delete(key));
    return entry;
  }
}
