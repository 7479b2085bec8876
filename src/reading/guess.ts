import { fingerprintOf } from '../engine/maze/fingerprint.js';
import { type Phrase, Problem, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { rankLegends } from './candidates.js';
import { interpret, type Reading } from './interpret.js';
import { type Context, canBeCopied, type Legend, makeLegend, parseLegend } from './legend.js';
import { isExitLetter, isStartLetter } from './marks.js';
import { type Sheet, sheetOf } from './sheet.js';
import type { Span } from './text.js';
import { Doubt } from './wording.js';
import { partFromWords, runsUpwards, unwrap } from './words-around.js';

export interface Guess {
  /** Given back with the same file, it reads as this guess. */
  readonly legend: string;
  readonly reading: Reading;
}

const MOST_GUESSES = 3;
/** A fault of shape fails every candidate, and each try reads the whole grid. */
const MOST_TRIES = 6;
/** Each try at a puzzle is a search, so it gets a small share of the usual budget. */
const MOST_POSITIONS = 50_000;

class Unclear extends Problem {
  constructor(
    readonly cause: Phrase,
    readonly guesses: Guess[],
  ) {
    super('reading-with-guess', { cause, legend: quote(guesses[0]?.legend ?? '') });
  }
}

/** The refusal without its suggested legend, for where each guess is shown with its own. */
export const causeOf = (problem: Problem) =>
  problem instanceof Unclear ? problem.cause : phrase(problem.code, problem.args);

/** Best first. A legend cures a problem only if it has some. */
export const guessesOf = (problem: Problem) => (problem instanceof Unclear ? problem.guesses : []);

/** Adds to a refusal the likeliest readings of the file, if it has any. */
export function withGuesses(problem: Problem, file: Span[], context: Context): Problem {
  const words = context.legend.lines ? undefined : partFromWords(unwrap(file));
  const legend = { ...context.legend, lines: words?.range ?? context.legend.lines };
  const sheet = sheetOf(file, legend.lines);
  if (sheet instanceof Problem) return problem;
  const header = [...sheet.header, ...(words?.places ?? [])];
  const frugal = { ...context, legend, mostPositions: MOST_POSITIONS };
  const guesses = guess({ ...sheet, isUpwards: runsUpwards(file) }, frugal, header);
  const cause = words?.line ? phrase('reading-words', { line: words.line }) : causeOf(problem);
  return guesses.length > 0 ? new Unclear(cause, guesses) : problem;
}

function guess(sheet: Sheet, context: Context, header: readonly Span[]): Guess[] {
  const plain = interpret(sheet, context);
  // Words that were left out may tell unmarked ends the other way round.
  const isInDoubt = plain instanceof Problem ? isOpenDoubt(plain) : !plain.exitMarked;
  const ranked = isInDoubt ? rankLegends({ ...sheet, header }, context).slice(0, MOST_TRIES) : [];
  const guesses = new Map<string, Guess>();
  for (const legend of [context.legend, ...ranked]) {
    for (const next of briefest(legend, sheet, context)) {
      const key = fingerprintOf(next.reading.maze);
      if (!guesses.has(key)) guesses.set(key, next);
      if (guesses.size === MOST_GUESSES) return [...guesses.values()];
    }
  }
  return [...guesses.values()];
}

const isOpenDoubt = (problem: Problem) => problem instanceof Doubt && problem.cures.length === 0;

/** Leaves out what the marks or the drawing already say, and reads each legend as it is copied. */
function briefest(full: Legend, sheet: Sheet, context: Context): Guess[] {
  const given = context.legend;
  const start = isStartLetter(`${full.start}`) ? given.start : full.start;
  const exit = isExitLetter(`${full.exit}`) ? given.exit : full.exit;
  const wall = sheet.walls ? given.wall : full.wall;
  const spellings = [{ ...full, start, exit, wall }, { ...full, start, exit }, full];
  for (const text of new Set(spellings.map(makeLegend).filter(canBeCopied))) {
    const legend = parseLegend(text);
    const reading = legend instanceof Problem ? legend : interpret(sheet, { ...context, legend });
    const cures = reading instanceof Doubt ? reading.cures : [];
    if (cures.length > 0) return cures.flatMap((cure) => briefest(cure, sheet, context));
    if (!(reading instanceof Problem)) return [{ legend: text, reading }];
  }
  return [];
}
