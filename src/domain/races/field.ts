import type { Race, RacerGame } from './race.js';

export const MOST_RACERS = 25;
export const RAT_SEAT = -1;

/**
 * `resting` sat out the cup's last round, so this one does not wait for them. `late` joined after
 * this round, and waits for the next.
 */
export type Presence = 'in' | 'resting' | 'late' | 'left';

export interface Finish {
  readonly timeMs: number;
  readonly steps: number;
  /** Discord's id for the winning press. It settles two that came in one millisecond. */
  readonly pressId: string;
}

/** A seat in a race, and its result. It outlives its person's `/forget`, without their id. */
export interface Racer {
  readonly seat: number;
  /** Null for the rat, and for someone who was forgotten. */
  readonly personId: string | null;
  readonly presence: Presence;
  readonly finish: Finish | null;
  /** Given to a finisher once the race is over, and never changed. */
  readonly place: number | null;
  /** In the cup so far. This round's are added with the place. */
  readonly points: number;
  readonly game?: RacerGame;
}

/** The races that one person, or the rat, has won in a series. */
export interface Tally extends Pick<Racer, 'seat' | 'personId'> {
  readonly wins: number;
}

/** A race with all that its board shows. */
export interface Field {
  readonly race: Race;
  readonly racers: readonly Racer[];
  readonly tally: readonly Tally[];
}

export function newRacer(seat: number, personId: string | null): Racer {
  return { seat, personId, presence: 'in', finish: null, place: null, points: 0 };
}

export function isRat({ seat }: Pick<Racer, 'seat'>): boolean {
  return seat === RAT_SEAT;
}

/** A person who has joined, and has neither left nor been forgotten. */
export function isPresent({ personId, presence }: Racer): boolean {
  return personId !== null && presence !== 'left';
}

export function hasMoved({ finish, game }: Racer): boolean {
  return finish !== null || (game?.turns ?? 0) > 0;
}

export function racerIn({ racers }: Pick<Field, 'racers'>, personId: string): Racer | undefined {
  return racers.find((racer) => racer.personId === personId);
}

/** Whoever had it has gone, and left nothing to show. */
function isVacant(racer: Racer): boolean {
  return !isPresent(racer) && !racer.game && !racer.finish && racer.points === 0;
}

/** Undefined if the race is full. */
export function freeSeatAmong(racers: readonly Racer[]): number | undefined {
  const taken = new Set(racers.filter((racer) => !isVacant(racer)).map(({ seat }) => seat));
  return [...Array(MOST_RACERS).keys()].find((seat) => !taken.has(seat));
}
