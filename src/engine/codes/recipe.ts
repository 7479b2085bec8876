import type { Site } from '../generators/site.js';
import type { Maze } from '../maze/maze.js';
import type { Phrase } from '../phrase.js';
import type { RandomBelow } from '../seeded-random.js';

/** A kind of generated maze: all of a code but its last word, such as `medium` or `cat-hard`. */
export interface Recipe {
  readonly name: string;
  /** Another recipe whose draws it shares, so that adding loops keeps the rest of a maze. */
  readonly seededAs?: string;
  /** What a board calls such a maze while its code is withheld. */
  readonly title: Phrase;
  /** People share codes, so neither the maze nor the order of its random draws may change. */
  make(below: RandomBelow): Maze;
  /** The same maze, with the strokes that made it. Absent where it is not simply carved. */
  carve?(below: RandomBelow): Site;
}

export function carvedBy(carve: (below: RandomBelow) => Site): Pick<Recipe, 'make' | 'carve'> {
  return { carve, make: (below) => carve(below).toMaze() };
}

/** Gives the recipe of that name, in lower case, if it is one of this family. */
export type Family = (name: string) => Recipe | undefined;
