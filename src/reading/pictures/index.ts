import { type Maze, makeMaze, positionOf } from '../../engine/maze/maze.js';
import { shortestSteps } from '../../engine/maze/routes.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import { asPuzzle } from '../../engine/puzzles/as-puzzle.js';
import type { Guess, ReadingOptions } from '../index.js';
import { makeLegend } from '../legend.js';
import { likelyEnds, type Pair } from './ends.js';
import { findPlan, NO_MAZE } from './find-plan.js';
import { givenEnds, withGiven } from './given-ends.js';
import { marksOn } from './marks.js';
import type { Pixels } from './pixels.js';
import { type Ruling, scaled } from './ruling.js';
import { tonesOf } from './tones.js';
import type { Plan } from './votes.js';

export interface PictureReading {
  /** In shares of the picture's width and height, so that it holds at any size. */
  readonly ruling: Ruling;
  /** Best first. They have the same walls, and differ in their ends. */
  readonly guesses: readonly [Guess, ...Guess[]];
  /** Why the first may be wrong. Absent if it has two clear ends and a route. */
  readonly doubt?: Phrase;
}

const MOST_PAIRS = 3;
/** What is worth less may be a table or a crossword, unless it has two ends and a route. */
const PLAINLY_A_MAZE = 0.56;

export function readPixels(pixels: Pixels, options: ReadingOptions = {}): PictureReading | Problem {
  const { legend = '', kind } = options;
  if (kind === 'cat' || kind === 'cheese') return new Problem('picture-no-pieces');
  const tones = tonesOf(pixels);
  if (!tones) return NO_MAZE;
  const found = findPlan(tones);
  if (found instanceof Problem) return found;
  const { plan, worth } = found;
  const given = givenEnds(plan, legend);
  if (given instanceof Problem) return given;

  const { pairs, areClear } = withGiven(likelyEnds(plan, marksOn(plan, tones, pixels)), given);
  const areGiven = given.start !== undefined && given.exit !== undefined;
  const distinct = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
  const solvable = distinct.filter((pair) => shortestSteps(mazeOf(plan, pair)) !== null);
  const best = (solvable.length > 0 ? solvable : distinct).slice(0, MOST_PAIRS);
  const [first] = best;
  const isBorneOut = areClear && solvable.length > 0;
  if (!first || (worth < PLAINLY_A_MAZE && !isBorneOut)) return NO_MAZE;
  const swapped = legend.trim() ? [] : best.map(([start, exit]): Pair => [exit, start]);
  const outcomes = [...best, ...swapped].map((pair) => guessOf(plan, pair, options));
  const [guess, ...others] = outcomes.flatMap((each) => (each instanceof Problem ? [] : each));
  if (!guess) return outcomes.find((each) => each instanceof Problem) ?? NO_MAZE;
  const ruling = scaled(plan.ruling, 1 / pixels.width, 1 / pixels.height);
  const doubt = doubtAbout(plan, first, { areClear: areClear && guess === outcomes[0], areGiven });
  return { ruling, guesses: [guess, ...others], doubt };
}

function guessOf(plan: Plan, pair: Pair, options: ReadingOptions): Guess | Problem {
  const plain = mazeOf(plan, pair);
  const maze = options.kind ? asPuzzle(plain, options.kind, [], options) : plain;
  if (maze instanceof Problem) return maze;
  const [start, exit] = pair.map((tile) => positionOf(plan, tile));
  const reading = {
    maze,
    wallSymbols: '#',
    floorGlyph: ' ',
    exitMarked: true,
    isPicture: true,
  } as const;
  return { legend: makeLegend({ start, exit }), reading };
}

function mazeOf({ width, height, walls }: Plan, [start, exit]: Pair): Maze {
  return makeMaze({ width, height, isWall: (tile) => walls[tile] === true, start, exits: [exit] });
}

function doubtAbout(
  plan: Plan,
  pair: Pair,
  { areClear, areGiven }: Record<'areClear' | 'areGiven', boolean>,
): Phrase | undefined {
  if (shortestSteps(mazeOf(plan, pair)) === null) return phrase('picture-no-route');
  if (!areClear) return phrase('picture-unclear-ends');
  // A whole legend is how a terminal takes a guess.
  if (areGiven) return undefined;
  const doubtful = new Set(plan.doubtful);
  const stepsIf = (isWall: boolean) => {
    const walls = plan.walls.map((wall, tile) => (doubtful.has(tile) ? isWall : wall));
    return shortestSteps(mazeOf({ ...plan, walls }, pair));
  };
  return stepsIf(true) === stepsIf(false) ? undefined : phrase('picture-unclear-walls');
}
