import { seededRandom } from '../seeded-random.js';
import { type Code, makeCode } from './code.js';
import { inventCode } from './invent-code.js';

/** This code and then others of its recipe: always the same ones, and none twice. */
export function seriesFrom(first: Code, count: number): Code[] {
  const below = seededRandom(`series:${makeCode(first)}`);
  const codes = new Map([[first.word, first]]);
  while (codes.size < count) {
    const code = inventCode(first.recipe, below);
    codes.set(code.word, code);
  }
  return [...codes.values()];
}
