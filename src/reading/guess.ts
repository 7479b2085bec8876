import { fingerprintOf } from '../engine/maze/fingerprint.js';
import { Problem } from '../engine/phrase.js';
import { rankCandidates } from './candidates.js';
import { type Draft, makeDraft } from './draft.js';
import { type Context, interpret, type Reading } from './interpret.js';
import { canBeCopied, type Legend, makeLegend, parseLegend } from './legend.js';
import { MAX_SIDE } from './limits.js';
import type { Line } from './lines.js';
import { EXIT_LETTERS, START_LETTERS } from './symbols.js';
import { Doubt } from './wording.js';
import { gridAmongWords, runsUpwards } from './words-around.js';
import { unwrap } from './wrapping.js';

export interface Guess {
  /** Given back with the same file, it reads as this guess. */
  readonly legend: string;
  readonly reading: Reading;
}

/** A fault of shape fails every candidate, and each try reads the whole grid. */
const MOST_TRIES = 6;
/** A longer text is not searched for a maze among its words. */
const MOST_LINES = 4 * MAX_SIDE;
/** A candidate that scores this far below the best is not worth a look. */
const MARGIN = 5;

/** The likeliest readings of a text that was refused, best first. `whole` is its draft. */
export function* guesses(
  file: readonly Line[],
  whole: Draft | Problem,
  context: Context,
): Generator<Guess> {
  if (whole instanceof Problem && file.length > MOST_LINES) return;
  const lines = unwrap(file);
  const grid = context.legend.lines ? lines : gridAmongWords(lines);
  const [first, last] = [grid[0]?.line, grid.at(-1)?.line];
  if (first === undefined || last === undefined) return;
  const range = grid.length < lines.length ? { first, last } : undefined;
  const inner = range ? makeDraft(file, range) : whole;
  if (inner instanceof Problem) return;
  const draft = { ...inner, isUpwards: runsUpwards(file) };

  const legend = { ...context.legend, ...(range && { lines: range }) };
  const plain = interpret(draft, { ...context, legend });
  if (plain instanceof Problem && !(plain instanceof Doubt)) return;
  const seen = new Set<string>();
  const isNew = ({ maze }: Reading) => seen.size < seen.add(fingerprintOf(maze)).size;
  if (!(plain instanceof Problem) && isNew(plain)) {
    yield { legend: makeLegend(legend), reading: plain };
    // Words that were left out may tell unmarked ends the other way round.
    if (plain.exitMarked) return;
  }

  const candidates = rankCandidates(draft, { ...context, legend }).slice(0, MOST_TRIES);
  const least = (candidates[0]?.score ?? 0) - MARGIN;
  for (const candidate of candidates.filter(({ score }) => score >= least)) {
    const guess = briefest(candidate.legend, draft, context);
    if (guess && isNew(guess.reading)) yield guess;
  }
}

/** Leaves out what the marks or the drawing already say, and reads each legend as it is copied. */
function briefest(full: Legend, draft: Draft, context: Context): Guess | undefined {
  const given = context.legend;
  const unlessMark = (end: 'start' | 'exit', letters: ReadonlySet<unknown>) =>
    letters.has(full[end]) ? given[end] : full[end];
  const ends = {
    start: unlessMark('start', START_LETTERS),
    exit: unlessMark('exit', EXIT_LETTERS),
  };
  const wall = draft.sheet.walls ? given.wall : full.wall;
  const spellings = [{ ...full, ...ends, wall }, { ...full, ...ends }, full].map(makeLegend);
  for (const text of new Set(spellings.filter(canBeCopied))) {
    const legend = parseLegend(text);
    const reading = legend instanceof Problem ? legend : interpret(draft, { ...context, legend });
    if (!(reading instanceof Problem)) return { legend: text, reading };
  }
  return undefined;
}
