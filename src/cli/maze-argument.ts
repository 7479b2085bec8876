import { existsSync } from 'node:fs';
import { generate, parseCode } from '../engine/codes/code.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import {
  type Guess,
  guessMaze,
  type Reading,
  type ReadingOptions,
  readMaze,
} from '../reading/index.js';
import { bytesOfFile, MazeCollection } from '../reading/maze-collection.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';

export type MazeFlags = ReadingOptions;

/** A file if there is one of that name, else a bundled maze, else a code. */
export async function readMazeArgument(
  argument: string,
  flags: MazeFlags,
): Promise<Reading | Refusal> {
  if (existsSync(argument)) {
    const bytes = await bytesOfFile(argument);
    if (!(bytes instanceof Uint8Array)) return about(argument, bytes);
    const reading = readMaze(bytes, flags);
    return reading instanceof Problem ? about(argument, reading) : reading;
  }

  const collection = await MazeCollection.bundled();
  const reading = collection.find(argument)?.reading ?? readingOfCode(argument);
  if (!reading) {
    return new Refusal(
      `${quote(argument)}: no such file, and it is neither a code such as medium-cheese nor a bundled maze (${list(collection.names, 'or')}).`,
    );
  }
  const onlyForFiles = (flag: string) =>
    new Refusal(`${flag} is for files, and ${quote(argument)} is not one. Leave it out.`);
  if (flags.legend) return onlyForFiles('--legend');
  return flags.kind && flags.kind !== reading.maze.puzzle?.kind ? onlyForFiles('--kind') : reading;
}

/** Only a file can be unclear. Anything else has its one reading. */
export async function guessMazeArgument(
  argument: string,
  flags: MazeFlags,
): Promise<Guess[] | Refusal> {
  if (existsSync(argument)) {
    const bytes = await bytesOfFile(argument);
    return bytes instanceof Uint8Array ? guessMaze(bytes, flags) : about(argument, bytes);
  }
  const reading = await readMazeArgument(argument, flags);
  return reading instanceof Refusal ? reading : [{ legend: '', reading }];
}

function readingOfCode(text: string): Reading | undefined {
  const code = parseCode(text);
  return code && { maze: generate(code), wallSymbols: '#', floorGlyph: ' ', exitMarked: true };
}

function about(path: string, cause: Problem | Refusal): Refusal {
  return new Refusal(
    `${quote(path)}: ${cause instanceof Refusal ? cause.sentence : english(cause)}`,
  );
}
