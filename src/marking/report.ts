import { parOf } from '../engine/par.js';
import type { Move } from '../engine/rules/rules.js';
import { count } from '../host-words.js';
import { english } from '../words/languages.js';
import type { Exercise } from './answer.js';
import type { Verdict } from './judge.js';
import { placeOf } from './ways.js';

/** How the answer was read, how its route went, and how it compares with the rat's. */
export function describeVerdict(exercise: Exercise, verdict: Verdict): string[] {
  const { readAs } = verdict.answer;
  return [...(readAs ? [`Read as ${readAs}.`] : []), ...describeRoute(exercise, verdict)];
}

export function describeRoute(exercise: Exercise, verdict: Verdict): string[] {
  const likeness = exercise.rat && describeLikeness(exercise, verdict);
  const caveat = verdict.passed && verdict.answer.caveat;
  return [describeTrial(exercise, verdict), likeness, caveat].flatMap((each) => each || []);
}

function describeTrial({ maze }: Exercise, verdict: Verdict): string {
  const { answer, outcome, made, tile } = verdict;
  const { moves } = answer;
  const shortest = parOf(maze);
  const par = shortest === null ? 'No route wins.' : `The shortest is ${count(shortest, 'move')}.`;
  const place = placeOf(maze, tile);
  switch (outcome) {
    case 'won': {
      const rest = `It goes on for ${count(moves.length - made, 'move')} after the win, not counted.`;
      return `The route wins in ${count(made, 'move')}. ${par}${made < moves.length ? ` ${rest}` : ''}`;
    }
    case 'caught':
      return `The route fails: move ${made} is caught by the cat at ${place}.`;
    case 'illegal':
      return `The route fails: move ${made + 1} is illegal. From ${place}, the way ${moves[made]} is blocked.`;
    case 'unfinished':
      return `The route does not win: after ${count(made, 'move')} it stops at ${place}. ${par}`;
  }
}

function describeLikeness({ maze, rat }: Exercise, verdict: Verdict): string {
  const { answer, outcome, difference, mismatch } = verdict;
  if (mismatch) {
    const place = placeOf(maze, mismatch.tile);
    return mismatch.isMarked
      ? `It differs from ${rat}: it marks ${place}, where the rat never goes.`
      : `It differs from ${rat}: the rat goes to ${place}, which it does not mark.`;
  }
  if (!difference) {
    const same = answer.marks
      ? `It marks the tiles of ${rat}.`
      : `It is the route of ${rat}, step for step.`;
    return outcome === 'won' ? same : `${same} That rat does not get out either, so it passes.`;
  }
  const { step, from, given, expected, reason } = difference;
  const does = (move?: Move) => (move ? `goes ${move}` : 'has ended');
  const parting = `at step ${step}. From ${placeOf(maze, from)}, the route ${does(given)} and the rat ${expected ? does(expected) : 'has stopped'}`;
  return `It differs from ${rat} ${parting}. ${reason ? english(reason) : ''}`.trim();
}
