import { randomInt } from 'node:crypto';
import type { ChosenMaze } from '../domain/saved.js';
import type { Code } from '../engine/codes/code.js';
import { inventCode } from '../engine/codes/invent-code.js';
import type { Recipe } from '../engine/codes/recipe.js';
import { nextLevel } from '../engine/puzzles/levels.js';
import { levelOf, puzzleRecipe } from '../engine/puzzles/recipes.js';

/** A mix takes long enough to make that `Next` would lag, so one is made ahead of need. */
export class ReadyMixes {
  readonly #ready = new Map<string, Promise<ChosenMaze | undefined>>();

  constructor(private readonly make: (code: Code) => Promise<ChosenMaze>) {}

  /** Each is given out once. Undefined if none was made ready. */
  async take(recipe: Recipe, isSecret: boolean): Promise<ChosenMaze | undefined> {
    const key = keyOf(recipe, isSecret);
    const ready = this.#ready.get(key);
    this.#ready.delete(key);
    return ready;
  }

  /** Readies what may follow a mix: another of its level or, after three stars, one a level up. */
  prepareAfter({ name }: Recipe, isSecret: boolean): void {
    const level = levelOf(name);
    if (!level || puzzleRecipe('mix', level).name !== name) return;
    // Secret codes are for races, which stay on their level.
    for (const each of isSecret ? [level] : [level, nextLevel(level)]) {
      const recipe = puzzleRecipe('mix', each);
      const key = keyOf(recipe, isSecret);
      if (this.#ready.has(key)) continue;
      const making = this.make(inventCode(recipe, randomInt, { isSecret }));
      // Whoever finds none makes their own, and is told of any fault then.
      this.#ready.set(
        key,
        making.catch(() => undefined),
      );
    }
  }
}

function keyOf({ name }: Recipe, isSecret: boolean): string {
  return `${name} ${isSecret}`;
}
