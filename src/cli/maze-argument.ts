import { existsSync } from 'node:fs';
import { explainBadCode } from '../engine/codes/bad-code.js';
import { generate, parseCode } from '../engine/codes/code.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import { bytesOfFile } from '../reading/files/file-bytes.js';
import { MazeCollection } from '../reading/files/maze-collection.js';
import {
  type Guess,
  guessMaze,
  type Reading,
  type ReadingOptions,
  readMaze,
} from '../reading/index.js';
import { isPicture } from '../reading/pictures/format.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { guessPicture, type ReadingOfPicture, readPicture } from './picture-file.js';

export type MazeFlags = Pick<ReadingOptions, 'legend' | 'kind'>;

const optionsOf = ({ legend, kind }: MazeFlags) => ({ legend, kind, isAnySize: true });

export async function readMazeArgument(
  argument: string,
  flags: MazeFlags,
): Promise<Reading | ReadingOfPicture | Refusal> {
  const found = await find(argument, flags);
  const reading =
    found instanceof Uint8Array
      ? await (isPicture(found) ? readPicture : readMaze)(found, optionsOf(flags))
      : found;
  return reading instanceof Problem ? about(argument, reading) : reading;
}

/** Only a file can be unclear. Anything else has its one reading. */
export async function guessMazeArgument(
  argument: string,
  flags: MazeFlags,
): Promise<Guess[] | Refusal> {
  const found = await find(argument, flags);
  if (found instanceof Uint8Array) {
    const guesses = await (isPicture(found) ? guessPicture : guessMaze)(found, optionsOf(flags));
    return guesses instanceof Problem ? about(argument, guesses) : guesses;
  }
  return found instanceof Refusal ? found : [{ legend: '', reading: found }];
}

/** A file's bytes if there is one of that name, else a bundled maze, else a code. */
async function find(argument: string, flags: MazeFlags): Promise<Uint8Array | Reading | Refusal> {
  if (existsSync(argument)) {
    const bytes = await bytesOfFile(argument);
    return bytes instanceof Uint8Array ? bytes : about(argument, bytes);
  }
  const collection = await MazeCollection.bundled();
  const reading = collection.find(argument)?.reading ?? readingOfCode(argument);
  if (!reading) {
    const slip = explainBadCode(argument);
    return new Refusal(
      slip
        ? `${quote(argument)} is not a code. ${english(slip)} There is no such file either.`
        : `${quote(argument)}: no such file, and it is neither a code such as medium-cheese nor a bundled maze (${list(collection.names, 'or')}).`,
    );
  }
  const onlyForFiles = (flag: string) =>
    new Refusal(`${flag} is for files, and ${quote(argument)} is not one. Leave it out.`);
  if (flags.legend) return onlyForFiles('--legend');
  return flags.kind && flags.kind !== reading.maze.puzzle?.kind ? onlyForFiles('--kind') : reading;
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
