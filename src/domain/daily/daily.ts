import { parseRecipe } from '../../engine/codes/code.js';
import { fogDailyMaze } from '../../engine/generators/fog-daily.js';
import type { Maze } from '../../engine/maze/maze.js';
import { levelOf } from '../../engine/puzzles/recipes.js';
import { seededRandom } from '../../engine/seeded-random.js';
import { type Day, mondayOf } from '../day.js';

/** One day's maze. It has a recipe, but no code. */
export interface Daily {
  readonly day: Day;
  readonly recipe: string;
  readonly maze: Maze;
}

/** What a day's scores count: a puzzle's moves, or the steps through a maze. */
export type Unit = 'moves' | 'steps';

const FOG = 'large';

const WEEK = [
  'cheese-medium',
  'ice-medium',
  FOG,
  'cat-medium',
  'cheese-hard',
  'ice-hard',
  'cat-hard',
];

export function scheduledRecipe(day: Day): string {
  return WEEK[day - mondayOf(day)] ?? FOG;
}

export function unitOf(recipe: string): Unit {
  return levelOf(recipe) ? 'moves' : 'steps';
}

/** No code has a colon, so none gives these draws, even to someone who knows the secret. */
export function generateDaily(secret: string, day: Day): Daily {
  const recipe = scheduledRecipe(day);
  const puzzle = recipe === FOG ? undefined : parseRecipe(recipe);
  const maze = puzzle?.make(seededRandom(`${secret}:${day}`)) ?? fogDailyMaze(secret, day);
  return { day, recipe, maze };
}
