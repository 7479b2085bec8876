import {
  isSamePlace,
  LEVELS_A_WORLD,
  PLACES,
  type Place,
  placesIn,
  WORLD_NUMBERS,
  WORLDS,
} from '../../engine/journey/worlds.js';
import { MOST_STARS } from '../../engine/puzzles/stars.js';
import type { MappedWorld } from '../../looks/journey/map-png.js';

/** Fewer than all, so that nobody is stuck on one level. */
export const WINS_TO_GO_ON = 7;

export const STARS_A_WORLD = LEVELS_A_WORLD * MOST_STARS;
export const ALL_STARS = WORLDS * STARS_A_WORLD;

/** The most stars that someone has won on a level. It is 0 for one that they have only skipped. */
export interface Best extends Place {
  readonly stars: number;
}

/** How far one person has come. */
export class Progress {
  constructor(private readonly bests: readonly Best[]) {}

  get stars(): number {
    return sumOf(this.bests);
  }

  get wins(): number {
    return this.bests.filter(({ stars }) => stars > 0).length;
  }

  get isFinished(): boolean {
    return this.wins === PLACES.length;
  }

  /** It and every world before it are open. */
  get lastOpenWorld(): number {
    let world = 1;
    while (world < WORLDS && this.winsIn(world) >= WINS_TO_GO_ON) world++;
    return world;
  }

  /** Undefined once every world is open. */
  get nextToOpen(): { readonly world: number; readonly winsNeeded: number } | undefined {
    const last = this.lastOpenWorld;
    if (last === WORLDS) return undefined;
    return { world: last + 1, winsNeeded: WINS_TO_GO_ON - this.winsIn(last) };
  }

  get worlds(): MappedWorld[] {
    return WORLD_NUMBERS.map((world) => ({
      world,
      isOpen: this.isOpen(world),
      stars: placesIn(world).map((place) => this.starsAt(place)),
    }));
  }

  isOpen(world: number): boolean {
    return world >= 1 && world <= this.lastOpenWorld;
  }

  starsAt(place: Place): number {
    return this.#bestAt(place)?.stars ?? 0;
  }

  starsIn(world: number): number {
    return sumOf(this.bests.filter((best) => best.world === world));
  }

  winsIn(world: number): number {
    return placesIn(world).filter((place) => this.starsAt(place) > 0).length;
  }

  hasFinished(world: number): boolean {
    return this.winsIn(world) === LEVELS_A_WORLD;
  }

  /** The first open, unsolved level from this place on, going round. Skipped ones wait till last. */
  nextFrom(place: Place = { world: 1, level: 1 }): Place | undefined {
    return this.#firstToPlay(goingRoundFrom(place));
  }

  /** The same, leaving out the place itself. */
  nextAfter(place: Place): Place | undefined {
    return this.#firstToPlay(goingRoundFrom(place).slice(1));
  }

  #firstToPlay(places: readonly Place[]): Place | undefined {
    const { lastOpenWorld } = this;
    const unsolved = places.filter((place) => place.world <= lastOpenWorld && !this.starsAt(place));
    return unsolved.find((place) => !this.#bestAt(place)) ?? unsolved[0];
  }

  #bestAt(place: Place): Best | undefined {
    return this.bests.find((best) => isSamePlace(best, place));
  }
}

function goingRoundFrom(first: Place): Place[] {
  const at = PLACES.findIndex((place) => isSamePlace(place, first));
  return [...PLACES.slice(at), ...PLACES.slice(0, at)];
}

function sumOf(bests: readonly Best[]): number {
  return bests.reduce((sum, { stars }) => sum + stars, 0);
}
