import type { RandomBelow } from '../seeded-random.js';
import type { Code } from './code.js';
import type { Recipe } from './recipe.js';

const SYLLABLES = [...'bdfhjklmnprstvz'].flatMap((first) => [...'aeiou'].map((v) => first + v));
/** Not for a child's worksheet. Adding to it would change the sheets that have been made. */
const RUDE = /dike|homo|kike|nazi|paki|pedo|pene|pube|put[aeo]|rape|semen|penis|tit|suka|huj/;

/** Syllables are easy to say, and are typed without leaving a phone's letter keys. */
export function inventCode(recipe: Recipe, below: RandomBelow, { isSecret = false } = {}): Code {
  // Every code of three syllables can be tried in minutes.
  const length = isSecret ? 5 : 3;
  const word = Array.from({ length }, () => SYLLABLES[below(SYLLABLES.length)]).join('');
  return RUDE.test(word) ? inventCode(recipe, below, { isSecret }) : { recipe, word };
}
