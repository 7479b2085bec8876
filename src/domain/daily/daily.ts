import { parseRecipe } from '../../engine/codes/code.js';
import type { Maze } from '../../engine/maze/maze.js';
import { levelOf } from '../../engine/puzzles/recipes.js';
import { seededRandom } from '../../engine/seeded-random.js';
import { type Day, mondayOf } from '../day.js';

/** One day's maze. It has a recipe, but no code. */
export interface Daily {
  readonly day: Day;
  readonly recipe: string;
  /** A puzzle, unless an earlier release stored it: then it may be a maze, to be played in fog. */
  readonly maze: Maze;
}

/** What a day's scores count: a puzzle's moves, or the steps through a maze. */
export type Unit = 'moves' | 'steps';

const WEEK = [
  'mix-easy',
  'mix-medium',
  'mix-medium',
  'cat-medium',
  'mix-hard',
  'mix-hard',
  'cat-hard',
] as const;

export function scheduledRecipe(day: Day): string {
  return WEEK[day - mondayOf(day)] ?? WEEK[0];
}

export function unitOf(recipe: string): Unit {
  return levelOf(recipe) ? 'moves' : 'steps';
}

/** No code has a colon, so none gives these draws, even to someone who knows the secret. */
export function generateDaily(secret: string, day: Day): Daily {
  const recipe = scheduledRecipe(day);
  const maze = parseRecipe(recipe)?.make(seededRandom(`${secret}:${day}`));
  if (!maze) throw new Error(`${recipe} is not a recipe.`);
  return { day, recipe, maze };
}
