import { fingerprintOf } from '../engine/maze/fingerprint.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { rankLegends } from './candidates.js';
import { interpret, type Reading } from './interpret.js';
import { canBeCopied, type Legend, makeLegend, parseLegend } from './legend.js';
import { type Sheet, sheetOf } from './sheet.js';
import type { Context } from './survey.js';
import { isExitLetter, isStartLetter, type Span } from './text.js';
import { Doubt } from './wording.js';
import { partFromWords, runsUpwards } from './words-around.js';
import { unwrap } from './wrapping.js';

export interface Guess {
  /** Given back with the same file, it reads as this guess. */
  readonly legend: string;
  readonly reading: Reading;
}

const MOST_GUESSES = 3;
/** A fault of shape fails every candidate, and each try reads the whole grid. */
const MOST_TRIES = 6;

class Unclear extends Problem {
  constructor(
    { code, args }: Phrase,
    readonly guesses: Guess[],
  ) {
    const legend = quote(guesses[0]?.legend ?? '');
    super('reading-with-guess', { cause: phrase(code, args), legend });
  }
}

/** Best first. A legend cures a problem only if it has some. */
export const guessesOf = (problem: Problem) => (problem instanceof Unclear ? problem.guesses : []);

/** Adds to a refusal the likeliest readings of the file, if it has any. */
export function withGuesses(problem: Problem, file: Span[], context: Context): Problem {
  const { range, words } = context.legend.lines ? {} : partFromWords(unwrap(file));
  const legend = { ...context.legend, lines: range ?? context.legend.lines };
  const sheet = sheetOf(file, legend.lines);
  if (sheet instanceof Problem) return problem;
  const guesses = guess({ ...sheet, isUpwards: runsUpwards(file) }, { ...context, legend });
  const cause = words ? phrase('reading-words', { line: words.line }) : problem;
  return guesses.length > 0 ? new Unclear(cause, guesses) : problem;
}

function guess(sheet: Sheet, context: Context): Guess[] {
  const plain = interpret(sheet, context);
  const guesses =
    plain instanceof Problem ? [] : [{ legend: makeLegend(context.legend), reading: plain }];
  // Words that were left out may tell unmarked ends the other way round.
  const isInDoubt = plain instanceof Problem ? plain instanceof Doubt : !plain.exitMarked;
  for (const legend of isInDoubt ? rankLegends(sheet, context).slice(0, MOST_TRIES) : []) {
    const next = briefest(legend, sheet, context);
    if (next && !guesses.some((other) => isSameMaze(next, other))) guesses.push(next);
    if (guesses.length === MOST_GUESSES) break;
  }
  return guesses;
}

function isSameMaze(a: Guess, b: Guess): boolean {
  return fingerprintOf(a.reading.maze) === fingerprintOf(b.reading.maze);
}

/** Leaves out what the marks or the drawing already say, and reads each legend as it is copied. */
function briefest(full: Legend, sheet: Sheet, context: Context): Guess | undefined {
  const given = context.legend;
  const start = isStartLetter(`${full.start}`) ? given.start : full.start;
  const exit = isExitLetter(`${full.exit}`) ? given.exit : full.exit;
  const wall = sheet.walls ? given.wall : full.wall;
  const spellings = [{ ...full, start, exit, wall }, { ...full, start, exit }, full];
  for (const text of new Set(spellings.map(makeLegend).filter(canBeCopied))) {
    const legend = parseLegend(text);
    const reading = legend instanceof Problem ? legend : interpret(sheet, { ...context, legend });
    if (!(reading instanceof Problem)) return { legend: text, reading };
  }
  return undefined;
}
