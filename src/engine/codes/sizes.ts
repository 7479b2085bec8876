import { growTree, realChoices } from '../generators/growing-tree.js';
import { phrase } from '../phrase.js';
import type { Family, Recipe } from './recipe.js';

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
    make(below) {
      for (;;) {
        const maze = growTree(SIZES[size], below);
        if (realChoices(maze) >= SIZES[size].choices) return maze;
      }
    },
  };
}

export const sizedFamily: Family = (name) => {
  const size = SIZE_NAMES.find((each) => each === name);
  return size && sizedRecipe(size);
};
