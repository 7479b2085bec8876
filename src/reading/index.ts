import type { PuzzleKind } from '../engine/maze/maze.js';
import { Problem, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { linesOf, makeDraft } from './draft.js';
import { type Guess, guesses } from './guess.js';
import { interpret, type Reading } from './interpret.js';
import { parseLegend } from './legend.js';

export { describeReading } from './describe.js';
export { MAX_BYTES, tooBig } from './limits.js';
export { mazeTextsIn } from './words-around.js';
export type { Guess, Reading };

/** Bytes are a file, and a string is the text of a message. */
type Source = Uint8Array | string;

export interface ReadingOptions {
  readonly legend?: string;
  /** Reads a puzzle, in which `C` and `o` mark pieces. */
  readonly kind?: PuzzleKind;
}

const MOST_GUESSES = 3;

/** Reads what is plain and refuses the rest, since a wrong maze is worse than none. */
export function readMaze(source: Source, options: ReadingOptions = {}): Reading | Problem {
  const { outcome, guessed = [] } = read(source, options);
  if (!(outcome instanceof Problem)) return outcome;
  const [best] = guessed;
  if (!best) return outcome;
  const cause = phrase(outcome.code, outcome.args);
  return new Problem('reading-with-guess', { cause, legend: quote(best.legend) });
}

/** What a text might mean, best first: one reading if it is plain, and none if it is no maze. */
export function guessMaze(source: Source, options: ReadingOptions = {}): Guess[] {
  const { outcome, guessed = [] } = read(source, options);
  if (!(outcome instanceof Problem)) return [{ legend: options.legend ?? '', reading: outcome }];
  const best: Guess[] = [];
  for (const guess of guessed) if (best.push(guess) === MOST_GUESSES) break;
  return best;
}

export function isCuredByLegend({ code }: Problem): boolean {
  return code === 'reading-with-guess';
}

/** Guesses are made only as they are asked for. */
function read(
  source: Source,
  options: ReadingOptions,
): { outcome: Reading | Problem; guessed?: Iterable<Guess> } {
  const file = linesOf(source);
  if (file instanceof Problem) return { outcome: file };
  const legend = parseLegend(options.legend ?? '');
  if (legend instanceof Problem) return { outcome: legend };
  const context = { legend, kind: options.kind, isFile: typeof source !== 'string' };
  const draft = makeDraft(file, legend.lines);
  const outcome = draft instanceof Problem ? draft : interpret(draft, context);
  return { outcome, guessed: guesses(file, draft, context) };
}
