import { existsSync } from 'node:fs';
import { parseCode } from '../maze/code.js';
import { generate } from '../maze/generate.js';
import { Library, readMazeFile } from '../maze/library.js';
import type { Reading } from '../maze/reading/read.js';
import { Refusal } from '../refusal.js';
import { list, quote } from '../words.js';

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
  const library = await Library.bundled();
  const reading: Reading | undefined = code
    ? { maze: generate(code), wallSymbols: '#', floorGlyph: ' ', exitMarked: true }
    : library.find(argument)?.reading;
  if (!reading) {
    return new Refusal(
      `${quote(argument)}: no such file, and it is neither a code such as medium-cheese nor a bundled maze (${list(library.names, 'or')}).`,
    );
  }
  return legend
    ? new Refusal(`--legend is for files, and ${quote(argument)} is not one. Leave it out.`)
    : reading;
}
