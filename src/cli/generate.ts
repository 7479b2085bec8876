import { randomInt } from 'node:crypto';
import { inventCode, parseCode, parseSize, SIZE_NAMES } from '../maze/code.js';
import { mazeOfCode } from '../maze/named-maze.js';
import { makePlainText } from '../maze/plain-text.js';
import { Refusal } from '../refusal.js';
import { list, quote } from '../words.js';

export async function generate(text: string): Promise<Refusal | undefined> {
  const size = parseSize(text);
  const code = size ? inventCode(size, randomInt) : parseCode(text);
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
