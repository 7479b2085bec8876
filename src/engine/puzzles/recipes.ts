import type { Family, Recipe } from '../codes/recipe.js';
import { type Maze, PUZZLE_KINDS, type PuzzleKind } from '../maze/maze.js';
import { phrase } from '../phrase.js';
import type { RandomBelow } from '../seeded-random.js';
import { catDesign } from './generating/cat.js';
import { cheeseDesign } from './generating/cheese.js';
import { climb, type Designer } from './generating/climb.js';
import { iceDesign } from './generating/ice.js';
import { LEVELS, type Level } from './levels.js';
import { makeMix } from './mixing/mix.js';

type Maker = (level: Level, below: RandomBelow) => Maze;

function climbing(designer: Designer): Maker {
  return (level, below) => climb(designer(level, below), below);
}

const MAKERS: Record<PuzzleKind, Maker> = {
  cat: climbing(catDesign),
  cheese: climbing(cheeseDesign),
  ice: climbing(iceDesign),
  mix: makeMix,
};

export function puzzleRecipe(kind: PuzzleKind, level: Level): Recipe {
  return {
    name: `${kind}-${level}`,
    title: phrase(`recipe-puzzle-${kind}`, { level }),
    make: (below) => MAKERS[kind](level, below),
  };
}

const RECIPES = new Map(
  PUZZLE_KINDS.flatMap((kind) =>
    LEVELS.map((level) => {
      const recipe = puzzleRecipe(kind, level);
      return [recipe.name, { recipe, level }];
    }),
  ),
);

export const puzzleFamily: Family = (name) => RECIPES.get(name)?.recipe;

/** Undefined for a recipe that is not a puzzle's. */
export function levelOf(recipeName: string): Level | undefined {
  return RECIPES.get(recipeName)?.level;
}
