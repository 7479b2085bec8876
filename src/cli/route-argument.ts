import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parseMoves } from '../engine/game/typed-moves.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import type { Move } from '../engine/rules/rules.js';
import { list, systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';

/** Far past any solver's walk. They only stop a program that prints for ever. */
const MOST_MOVES = 2_000_000;
const MOST_MEGABYTES = 16;

/** The moves in a file, or on stdin for `-`. */
export async function readRouteArgument(
  argument: string,
  moves: readonly Move[],
): Promise<Move[] | Refusal> {
  const text = await readText(argument);
  const route = text instanceof Refusal ? text : parseRoute(text, moves);
  if (!(route instanceof Refusal)) return route;
  return new Refusal(`${argument === '-' ? 'stdin' : quote(argument)}: ${route.sentence}`);
}

async function readText(argument: string): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of argument === '-' ? process.stdin : createReadStream(argument)) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) return new Refusal(`It is over ${MOST_MEGABYTES} MB.`);
      chunks.push(chunk);
    }
  } catch (error) {
    return new Refusal(
      `The route can't be read: ${systemCause(error)}. Give a file of moves, or - for stdin.`,
    );
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

function parseRoute(text: string, moves: readonly Move[]): Move[] | Refusal {
  const parse = (part: string) => parseMoves(part, { moves, most: MOST_MOVES });
  const route = parse(text);
  if (!(route instanceof Problem)) return route;

  const letters = moves.map((move) => move.charAt(0));
  const how = `Write the letters ${list(letters, 'and')}, as in \`rrrrdd\`, \`4r 2d\` or \`r4 d2\`.`;
  if (route.code === 'typed-nothing') return new Refusal(`There are no moves in it. ${how}`);
  if (route.code === 'typed-too-many') {
    return new Refusal(`It has over ${MOST_MOVES.toLocaleString('en')} moves.`);
  }
  for (const [before, line] of text.split(/\r\n?|\n/).entries()) {
    const problem = parse(line);
    if (problem instanceof Problem && problem.code === route.code) {
      return new Refusal(`${problem.args?.token} in line ${before + 1} is not a move. ${how}`);
    }
  }
  return new Refusal('Some counts stand before their letters and some after. Keep to one way.');
}
