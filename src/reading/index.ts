import { Problem } from '../engine/phrase.js';
import { causeOf, type Guess, guessesOf, withGuesses } from './guess.js';
import { interpret, type Reading } from './interpret.js';
import { type Context, parseLegend } from './legend.js';
import { sheetOf } from './sheet.js';
import { linesOf, type Source } from './source.js';

export { describeReading } from './describe.js';
export { MAX_BYTES, tooBig } from './limits.js';
export { hasDrawing, mazeTextsIn } from './words-around.js';
export { causeOf, type Guess, guessesOf, type Reading };

export type ReadingOptions = Pick<Context, 'kind' | 'isAnySize' | 'onSearch'> & {
  readonly legend?: string;
};

/** Reads what is plain and refuses the rest, since a wrong maze is worse than none. */
export function readMaze(source: Source, options: ReadingOptions = {}): Reading | Problem {
  const file = linesOf(source);
  if (file instanceof Problem) return file;
  const legend = parseLegend(options.legend ?? '');
  if (legend instanceof Problem) return legend;
  const kind = options.kind ?? (legend.pieces && 'mix');
  const context = { ...options, legend, kind, isFile: typeof source !== 'string' };
  const sheet = sheetOf(file, legend.lines);
  const reading = sheet instanceof Problem ? sheet : interpret(sheet, context);
  return reading instanceof Problem ? withGuesses(reading, file, context) : reading;
}

/** What a text might mean, best first: one reading if it is plain, and none if it is no maze. */
export function guessMaze(source: Source, options: ReadingOptions = {}): Guess[] {
  const reading = readMaze(source, options);
  if (reading instanceof Problem) return guessesOf(reading);
  return [{ legend: options.legend ?? '', reading }];
}
