import type { Maze } from '../maze/maze.js';
import { parsePlainText } from '../maze/plain-text.js';
import { withPar, withPieces } from '../puzzles/pieces.js';
import { foldTyped } from '../typed-text.js';

export const WORLDS = 10;
export const LEVELS_A_WORLD = 10;

/** Where a level is in the journey. Both count from 1. */
export interface Place {
  readonly world: number;
  readonly level: number;
}

/** A row for each world. They are recorded so that opening a level needs no search. */
const PARS: readonly (readonly number[])[] = [
  [4, 6, 8, 9, 11, 13, 13, 15, 16, 17],
  [3, 6, 7, 9, 11, 12, 14, 15, 17, 19],
  [5, 8, 10, 12, 12, 15, 16, 17, 19, 22],
  [8, 10, 12, 13, 15, 17, 17, 19, 21, 24],
  [7, 9, 11, 13, 16, 17, 19, 21, 23, 25],
  [7, 8, 12, 14, 16, 18, 21, 23, 24, 27],
  [5, 6, 13, 15, 17, 19, 21, 23, 26, 30],
  [9, 9, 16, 18, 21, 22, 24, 26, 28, 31],
  [5, 6, 20, 23, 24, 26, 29, 30, 32, 35],
  [30, 31, 32, 34, 35, 36, 38, 40, 42, 44],
];

export const PLACES: readonly Place[] = Array.from(
  { length: WORLDS * LEVELS_A_WORLD },
  (_, at) => ({
    world: Math.floor(at / LEVELS_A_WORLD) + 1,
    level: (at % LEVELS_A_WORLD) + 1,
  }),
);

export const WORLD_NUMBERS = Array.from({ length: WORLDS }, (_, at) => at + 1);

export function placesIn(world: number): Place[] {
  return PLACES.filter((place) => place.world === world);
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.world === other.world && one.level === other.level;
}

/** Undefined after the last level. */
export function placeAfter(place: Place): Place | undefined {
  return PLACES[PLACES.findIndex((each) => isSamePlace(each, place)) + 1];
}

export function makeLevelCode({ world, level }: Place): string {
  return `journey-${world}-${level}`;
}

export function parseLevelCode(text: string): Place | undefined {
  const code = foldTyped(text).trim();
  return PLACES.find((place) => makeLevelCode(place) === code);
}

/** The level at a place, from the text of its file. */
export function parseLevel({ world, level }: Place, text: string): Maze {
  const drawn = parsePlainText(text.trim(), { kind: 'mix' });
  return withPar(withPieces(drawn, drawn.puzzle?.pieces ?? []), PARS[world - 1]?.[level - 1] ?? 0);
}
