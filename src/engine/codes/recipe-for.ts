import type { GeneratorName } from '../generators/index.js';
import type { Problem } from '../phrase.js';
import { plannedRecipe } from './plans.js';
import type { Recipe } from './recipe.js';
import { SIZES, type Size, sizedRecipe } from './sizes.js';

interface RecipeOptions {
  readonly size?: Size;
  readonly generator?: GeneratorName;
  readonly loops?: number;
}

export function recipeFor({
  size = 'medium',
  generator,
  loops = 0,
}: RecipeOptions): Recipe | Problem {
  if (!generator && loops === 0) return sizedRecipe(size);
  const { width, height } = SIZES[size];
  return plannedRecipe({ generator: generator ?? 'growing-tree', width, height, loops });
}
