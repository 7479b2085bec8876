import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { Refusal } from '../refusal.js';
import { describeReading as describe } from './describe.js';
import * as reader from './read.js';

export { MAX_BYTES, type Reading } from './read.js';

const asProblem = ({ sentence }: Refusal) => new Problem('reading-unworded', { sentence });

export const tooBig = (bytes: number): Problem => asProblem(reader.tooBig(bytes));

export interface ReadingOptions {
  readonly legend?: string;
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
