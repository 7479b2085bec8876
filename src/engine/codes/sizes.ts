import { growingTree } from '../generators/growing-tree.js';
import { realChoices } from '../generators/real-choices.js';
import { carve } from '../generators/site.js';
import { phrase } from '../phrase.js';
import { carvedBy, type Family, type Recipe } from './recipe.js';

/** In tiles. `choices` is the least number of real choices on the route. */
export const SIZES = {
  small: { width: 15, height: 9, choices: 4 },
  medium: { width: 27, height: 13, choices: 8 },
  large: { width: 27, height: 25, choices: 11 },
  huge: { width: 61, height: 41, choices: 24 },
} as const;

export type Size = keyof typeof SIZES;

export const SIZE_NAMES = Object.keys(SIZES) as Size[];

export function sizedRecipe(size: Size): Recipe {
  return {
    name: size,
    title: phrase('recipe-sized', { size }),
    ...carvedBy((below) => {
      for (;;) {
        const site = carve(growingTree, SIZES[size], below);
        if (realChoices(site.toMaze()) >= SIZES[size].choices) return site;
      }
    }),
  };
}

export const sizedFamily: Family = (name) => {
  const size = SIZE_NAMES.find((each) => each === name);
  return size && sizedRecipe(size);
};
