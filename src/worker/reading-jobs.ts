import type { GuessOffer, ReadMaze } from '../domain/guess-offer.js';
import { harder } from '../engine/drafts/harder.js';
import { type Verdict, verdictOn } from '../engine/drafts/verdict.js';
import type { Maze } from '../engine/maze/maze.js';
import { type Phrase, Problem } from '../engine/phrase.js';
import type { Plan } from '../engine/puzzles/mixing/plan.js';
import { seededRandom } from '../engine/seeded-random.js';
import type { Picture } from '../looks/picture/picture.js';
import { drawPreview } from '../looks/picture/preview.js';
import {
  causeOf,
  describeReading,
  guessesOf,
  type Reading,
  type ReadingOptions,
  readMaze,
} from '../reading/index.js';
import { sayIn } from '../words/languages.js';

export interface ReadingTask extends ReadingOptions {
  /** The texts that might hold the maze, likeliest first. */
  readonly sources: readonly (Uint8Array | string)[];
  readonly hideRoute: boolean;
}

export type ReadingResult =
  | ReadMaze
  | {
      readonly cause: Phrase;
      readonly isCuredByLegend: boolean;
      readonly guesses: GuessOffer['guesses'];
    };

/** With it comes every maze that it tells of, even if only that it can't be won. */
export function read(task: ReadingTask): { result: ReadingResult | undefined; mazes: Maze[] } {
  const mazes: Maze[] = [];
  const result = readFirst({ ...task, onSearch: (puzzle) => mazes.push(puzzle) });
  const readings = result && 'maze' in result ? [result] : (result?.guesses ?? []);
  const plain = readings.map(({ maze }) => maze).filter(({ puzzle }) => !puzzle);
  return { result, mazes: [...mazes, ...plain] };
}

/** The first source that reads; failing that, the first that can be guessed at, or the first. */
function readFirst({ sources, hideRoute, ...options }: ReadingTask): ReadingResult | undefined {
  const described = (reading: Reading) => ({
    maze: reading.maze,
    howRead: describeReading(reading, { hideRoute }),
  });
  const failures = [];
  for (const source of sources) {
    const reading = readMaze(source, options);
    if (!(reading instanceof Problem)) return described(reading);
    const guesses = guessesOf(reading).map((each) => ({
      ...described(each.reading),
      legend: each.legend,
    }));
    failures.push({ cause: causeOf(reading), isCuredByLegend: guesses.length > 0, guesses });
  }
  return failures.find(({ guesses }) => guesses.length > 0) ?? failures[0];
}

export function preview({ maze, language }: { maze: Maze; language: string }): Picture {
  return drawPreview(maze, sayIn(language));
}

export function judgeDraft(plan: Plan): Verdict {
  return verdictOn(plan);
}

export function hardenDraft({ plan, par, seed }: { plan: Plan; par: number; seed: string }) {
  const found = harder(plan, par, seededRandom(seed));
  return found && { plan: found, verdict: verdictOn(found) };
}
