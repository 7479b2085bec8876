import { fingerprintOf } from '../engine/maze/fingerprint.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { rankCandidates } from './candidates.js';
import { type Draft, makeDraft } from './draft.js';
import { type Context, interpret, type Reading } from './interpret.js';
import { type Legend, makeLegend, parseLegend } from './legend.js';
import { MAX_SIDE } from './limits.js';
import type { Line } from './lines.js';
import { EXIT_LETTERS, START_LETTERS } from './symbols.js';
import { Doubt } from './wording.js';
import { gridAmongWords } from './words-around.js';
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
  const [first, last] = [grid[0]?.number, grid.at(-1)?.number];
  if (first === undefined || last === undefined) return;
  const range = grid.length < lines.length ? { first, last } : undefined;
  const draft = range ? makeDraft(file, range) : whole;
  if (draft instanceof Problem) return;

  const legend = { ...context.legend, ...(range && { lines: range }) };
  const plain = interpret(draft, { ...context, legend });
  if (plain instanceof Problem && !(plain instanceof Doubt)) return;
  const seen = new Set<string>();
  if (!(plain instanceof Problem)) {
    yield { legend: makeLegend(legend), reading: plain };
    // The words that were left out may have told unmarked ends the other way round.
    if (plain.exitMarked) return;
    seen.add(fingerprintOf(plain.maze));
  }

  const candidates = rankCandidates(draft, { ...context, legend }).slice(0, MOST_TRIES);
  const least = (candidates[0]?.score ?? 0) - MARGIN;
  for (const candidate of candidates.filter(({ score }) => score >= least)) {
    const guess = firstToRead(draft, spellingsOf(candidate.legend, draft, legend), context);
    if (!guess || seen.has(fingerprintOf(guess.reading.maze))) continue;
    seen.add(fingerprintOf(guess.reading.maze));
    yield guess;
  }
}

/** The briefest first: what the file's marks or its drawing already say is left out. */
function spellingsOf(legend: Legend, { sheet }: Draft, given: Legend): Set<string> {
  const unlessMark = (end: 'start' | 'exit', letters: ReadonlySet<unknown>) =>
    letters.has(legend[end]) ? given[end] : legend[end];
  const brief = {
    ...legend,
    start: unlessMark('start', START_LETTERS),
    exit: unlessMark('exit', EXIT_LETTERS),
  };
  const briefest = sheet.walls ? { ...brief, wall: given.wall } : brief;
  return new Set([briefest, brief, legend].map(makeLegend));
}

/** Reads each legend as a person would copy it from a message. */
function firstToRead(draft: Draft, texts: Iterable<string>, context: Context): Guess | undefined {
  for (const text of texts) {
    const legend = parseLegend(text);
    if (legend instanceof Problem || quote(text) !== `\`${text}\``) continue;
    const reading = interpret(draft, { ...context, legend });
    if (!(reading instanceof Problem)) return { legend: text, reading };
  }
  return undefined;
}
