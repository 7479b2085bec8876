import { randomInt } from 'node:crypto';
import { inventCode, parseCode, parseRecipe } from '../engine/codes/code.js';
import { mazeOfCode } from '../engine/codes/named-maze.js';
import { SIZE_NAMES } from '../engine/codes/sizes.js';
import { makePlainText } from '../engine/maze/plain-text.js';
import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import { Refusal } from '../refusal.js';

export async function generate(text: string): Promise<Refusal | undefined> {
  const recipe = parseRecipe(text);
  const code = recipe ? inventCode(recipe, randomInt) : parseCode(text);
  if (!code) {
    return new Refusal(
      `${quote(text)} is not a code. Give a size (${list(SIZE_NAMES, 'or')}), alone or with a hyphen and 1 to 32 letters a–z or digits, as in medium-cheese.`,
    );
  }
  const { maze, name } = mazeOfCode(code);
  console.log(makePlainText(maze));
  console.error(name);
  return undefined;
}
