import type { Maze } from '../../engine/maze/maze.js';
import type { Phrase } from '../../engine/phrase.js';
import type { InMode } from '../mode.js';
import type { Saved, SavedGame } from '../saved.js';

const MINUTE_MS = 60_000;
/** How long a lobby, or a cup between rounds, waits for someone to start it. */
export const IDLE_MS = 10 * MINUTE_MS;
/** How long it waits for its host, before any racer may. */
export const HOST_MS = MINUTE_MS;
const COUNTDOWN_MS = 3000;
const LONGEST_RACE_MS = 10 * MINUTE_MS;

/** How long the rat takes over each press of a perfect game. */
const RAT_PACES = { lazy: 4000, keen: 1500, none: null } as const;
const RAT_THINKS_MS = 30_000;

export type RatName = keyof typeof RAT_PACES;

export const RAT_NAMES = Object.keys(RAT_PACES) as RatName[];

/** What one round of a cup is run on. */
export interface Course {
  readonly recipe: string;
  readonly fog: boolean;
}

/** What makes a race a round of a cup. */
export interface Round {
  /** The id of the cup's first round. */
  readonly cupId: string;
  /** From 1. */
  readonly number: number;
  /** One for each of the cup's rounds. */
  readonly courses: readonly Course[];
}

/** What groups the racers' games. Its owner is its host, and its board shows the standings. */
export interface Race extends Saved {
  /** The first race of those that `Rematch` led through. They share a tally. */
  readonly seriesId: string;
  readonly round: Round | null;
  /** Whose names for people it shows. */
  readonly guildId: string | null;
  /** For people's own mazes: a line on how it was read. */
  readonly howRead: Phrase | null;
  readonly fog: boolean;
  readonly rat: RatName;
  readonly perfectPresses: number;
  /** When the countdown ends. Null until `Start`. */
  readonly startsAt: number | null;
  /** The racer who pressed `Start`, and so may take it back. */
  readonly starterSeat: number | null;
  /** When the lobby lapses or the race ends. A finish brings it forward. */
  readonly closesAt: number;
  /** A person has finished. */
  readonly hasFinisher: boolean;
  /** Its lobby was cancelled or, if it was run, its cup goes no further. */
  readonly isCancelled: boolean;
  /** Its cup has gone on to the next round. */
  readonly isFollowed: boolean;
}

export type RacerGame = InMode<'race', SavedGame>;

export type Phase = 'lobby' | 'countdown' | 'running' | 'over' | 'lapsed' | 'cancelled';

/** It follows from the clock alone, so no timer has to outlive a restart. */
export function phaseOf({ startsAt, closesAt, isCancelled }: Race, now: number): Phase {
  if (startsAt !== null && now >= closesAt) return 'over';
  if (isCancelled) return 'cancelled';
  if (startsAt === null) return now < closesAt ? 'lobby' : 'lapsed';
  return now < startsAt ? 'countdown' : 'running';
}

export function isLive(race: Race, now: number): boolean {
  return !race.isCancelled && now < race.closesAt;
}

/** When its lobby opened or, once it has been run, when it ended. */
export function idleSince({ startsAt, closesAt }: Race): number {
  return startsAt === null ? closesAt - IDLE_MS : closesAt;
}

/** The times of a lobby that opens now. */
export function lobbyTimes(now: number) {
  return { startsAt: null, starterSeat: null, closesAt: now + IDLE_MS };
}

export function started(race: Race, now: number, starterSeat: number | null): Race {
  const startsAt = now + COUNTDOWN_MS;
  return { ...race, startsAt, starterSeat, closesAt: startsAt + LONGEST_RACE_MS };
}

/** What the race's clock reads. It stops when the race ends. */
export function elapsedIn({ startsAt, closesAt }: Race, now: number): number {
  return startsAt === null ? 0 : Math.max(0, Math.min(now, closesAt) - startsAt);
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
