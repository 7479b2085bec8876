import type { Maze } from '../../engine/maze/maze.js';
import type { InMode } from '../mode.js';
import type { Saved, SavedGame } from '../saved.js';

export const MOST_RACERS = 25;

const MINUTE_MS = 60_000;
export const LOBBY_MS = 10 * MINUTE_MS;
const COUNTDOWN_MS = 3000;
const LONGEST_RACE_MS = 10 * MINUTE_MS;

/** How long the rat takes over each press of a perfect game. */
const RAT_PACES = { lazy: 4000, keen: 1500, none: null } as const;
const RAT_THINKS_MS = 30_000;

export type RatName = keyof typeof RAT_PACES;

export const RAT_NAMES = Object.keys(RAT_PACES) as RatName[];

/** What groups the racers' games. Its board is the lobby, and then the standings. */
export interface Race extends Saved {
  /** The first race of those that `Rematch` led through. They share a tally. */
  readonly seriesId: string;
  readonly fog: boolean;
  readonly rat: RatName;
  readonly perfectPresses: number;
  /** When the countdown ends. Null until `Start`. */
  readonly startsAt: number | null;
  /** When the lobby lapses or the race ends. A finish brings it forward. */
  readonly closesAt: number;
  readonly isCancelled: boolean;
}

export type RacerGame = InMode<'race', SavedGame>;

export type Phase = 'lobby' | 'countdown' | 'running' | 'over' | 'lapsed' | 'cancelled';

/** It follows from the clock alone, so no timer has to outlive a restart. */
export function phaseOf({ startsAt, closesAt, isCancelled }: Race, now: number): Phase {
  if (isCancelled) return 'cancelled';
  if (startsAt === null) return now < closesAt ? 'lobby' : 'lapsed';
  if (now < startsAt) return 'countdown';
  return now < closesAt ? 'running' : 'over';
}

export function isLive(race: Race, now: number): boolean {
  return !race.isCancelled && now < race.closesAt;
}

export function started(race: Race, now: number): Race {
  const startsAt = now + COUNTDOWN_MS;
  return { ...race, startsAt, closesAt: startsAt + LONGEST_RACE_MS };
}

/** What the race's clock reads. It stops when the race ends. */
export function elapsedIn({ startsAt, closesAt }: Race, now: number): number {
  return startsAt === null ? 0 : Math.max(0, Math.min(now, closesAt) - startsAt);
}

/** Undefined unless the racer has finished. */
export function timeOf({ startsAt }: Race, { status, activeAt }: SavedGame): number | undefined {
  return status === 'won' && startsAt !== null ? activeAt - startsAt : undefined;
}

/** A seat gives a racer their colour. Undefined if the race is full. */
export function freeSeatAmong(racers: readonly RacerGame[]): number | undefined {
  const taken = new Set(racers.map(({ mode }) => mode.seat));
  return [...Array(MOST_RACERS).keys()].find((seat) => !taken.has(seat));
}

/** How long the others have once someone has finished. */
export function graceOf({ puzzle }: Maze): number {
  return (puzzle ? 3 : 1) * MINUTE_MS;
}

/** The rat's time. Where nobody else can join, there is a rat whatever was asked. */
export function ratMsOf({ rat, isPersonal, perfectPresses, maze }: Race): number | null {
  const pace = RAT_PACES[rat] ?? (isPersonal ? RAT_PACES.lazy : null);
  return pace && pace * perfectPresses + (maze.puzzle ? RAT_THINKS_MS : 0);
}

/** In fog or a puzzle, how near someone is to winning would be a hint. */
export function showsProgress({ fog, maze }: Race): boolean {
  return !fog && !maze.puzzle;
}
