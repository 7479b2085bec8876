import type { Maze } from '../maze/maze.js';
import { puzzleFamily } from '../puzzles/recipes.js';
import { type RandomBelow, seededRandom } from '../seeded-random.js';
import { foldTyped } from '../typed-text.js';
import { plannedFamily } from './plans.js';
import type { Family, Recipe } from './recipe.js';
import { sizedFamily } from './sizes.js';

const FAMILIES: readonly Family[] = [sizedFamily, plannedFamily, puzzleFamily];

/** What names one generated maze, as in `medium-cheese`. */
export interface Code {
  readonly recipe: Recipe;
  readonly word: string;
}

export function parseRecipe(text: string): Recipe | undefined {
  return FAMILIES.map((family) => family(foldTyped(text))).find(Boolean);
}

export function parseCode(text: string): Code | undefined {
  const [, name = '', word = ''] = /^([!-~]+)-([a-z0-9]{1,32})$/.exec(foldTyped(text).trim()) ?? [];
  const recipe = parseRecipe(name);
  return recipe && { recipe, word };
}

export function makeCode({ recipe, word }: Code): string {
  return `${recipe.name}-${word}`;
}

export function generate(code: Code): Maze {
  return code.recipe.make(drawsOf(code));
}

export function drawsOf({ recipe, word }: Code): RandomBelow {
  return seededRandom(`${recipe.seededAs ?? recipe.name}-${word}`);
}
