import { existsSync } from 'node:fs';
import { generate, parseCode } from '../engine/codes/code.js';
import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import type { Reading } from '../reading/index.js';
import { MazeCollection, readMazeFile } from '../reading/maze-collection.js';
import { Refusal } from '../refusal.js';

export interface MazeFlags {
  readonly legend?: string;
}

/** A file if there is one of that name, else a code, else a bundled maze. */
export async function readMazeArgument(
  argument: string,
  { legend }: MazeFlags,
): Promise<Reading | Refusal> {
  if (existsSync(argument)) {
    const reading = await readMazeFile(argument, legend);
    return reading instanceof Refusal
      ? new Refusal(`${quote(argument)}: ${reading.sentence}`)
      : reading;
  }

  const code = parseCode(argument);
  const collection = await MazeCollection.bundled();
  const reading: Reading | undefined = code
    ? { maze: generate(code), wallSymbols: '#', floorGlyph: ' ', exitMarked: true }
    : collection.find(argument)?.reading;
  if (!reading) {
    return new Refusal(
      `${quote(argument)}: no such file, and it is neither a code such as medium-cheese nor a bundled maze (${list(collection.names, 'or')}).`,
    );
  }
  return legend
    ? new Refusal(`--legend is for files, and ${quote(argument)} is not one. Leave it out.`)
    : reading;
}
