import type { PuzzleKind } from '../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { Refusal } from '../refusal.js';
import { describeReading as describe } from './describe.js';
import * as reader from './read.js';

export { MAX_BYTES, type Reading } from './read.js';

const asProblem = ({ sentence }: Refusal) => new Problem('reading-unworded', { sentence });

export const tooBig = (bytes: number): Problem => asProblem(reader.tooBig(bytes));

export interface ReadingOptions {
  readonly legend?: string;
  readonly kind?: PuzzleKind;
}

export function readMaze(source: Uint8Array | string, { legend }: ReadingOptions = {}) {
  const reading =
    typeof source === 'string'
      ? reader.readMazeText(source, legend)
      : reader.readMaze(source, legend);
  return reading instanceof Refusal ? asProblem(reading) : reading;
}

export function describeReading(reading: reader.Reading, options = { hideRoute: false }): Phrase {
  return phrase('reading-unworded', { sentence: describe(reading, options) });
}

export interface Guess {
  readonly legend: string;
  readonly reading: reader.Reading;
}

export function guessMaze(source: Uint8Array | string, options: ReadingOptions = {}): Guess[] {
  const plain = readMaze(source, options);
  if (!(plain instanceof Problem)) return [{ legend: options.legend ?? '', reading: plain }];
  const legend = /may fit is `(.*)`/.exec(String(plain.args?.sentence))?.[1];
  return legend ? guessMaze(source, { ...options, legend }) : [];
}

export const isCuredByLegend = ({ args }: Problem) => String(args?.sentence).includes('legend');

export const mazeTextsIn = (content: string): string[] => content.match(/```.*?```/gs) ?? [];
