import { stripVTControlCharacters } from 'node:util';
import { rulesOf } from '../engine/rules/index.js';
import { Refusal } from '../refusal.js';
import type { Answer, Exercise, Line } from './answer.js';
import { readLastPicture } from './last-picture.js';
import { readLetters, refuseLetters, refuseTooMany } from './letters.js';
import { hasTiles, readListedTiles } from './listed-tiles.js';
import { readPrintedSteps } from './printed-steps.js';
import { printsIn } from './prints.js';
import { readSpeltMoves } from './spelt-moves.js';

/** Enough for a long walk with the maze at each step. */
const MOST_LINES = 300_000;

const ENDLESS = 'It has over 300,000 lines or 2 million characters. Does it ever stop?';

/** JavaScript's `console.log` shows only the first 100 items of a list. */
const CUT_SHORT = /\.\.\. \d+ more items?/;

/** Finds the route in whatever a student's program printed. */
export function readAnswer(printed: string, exercise: Exercise): Answer | Refusal {
  const { maze } = exercise;
  const { moves: allowed } = rulesOf(maze);
  // A program that animates its rat clears the screen and uses colour.
  const text = stripVTControlCharacters(printed);
  const letters = readLetters(text, allowed);
  if (letters) return letters;

  if (CUT_SHORT.test(text)) {
    return new Refusal('Its list is cut short with "more items". Print the list with `join`.');
  }
  const texts = text.split(/\r\n?|[\n\f]/, MOST_LINES + 1);
  const found = texts.length <= MOST_LINES && printsIn(linesOf(texts), exercise);
  if (!found) return refuseTooMany(text, allowed) ?? new Refusal(ENDLESS);
  const { prints, rest } = found;
  const others = rest.filter((line) => /[^\s,]/.test(line.text));
  const last = maze.puzzle ? undefined : prints.at(-1);
  const steps = last && readPrintedSteps(prints, exercise);
  if (steps) return steps;

  const otherText = others.map((line) => line.text).join('\n');
  const spelt = () => {
    const bare = readLetters(otherText, allowed);
    const answer = bare ? { readAs: 'letters', ...bare } : readSpeltMoves(others, allowed);
    // Beside a picture, one word such as `Direction: right` is a remark.
    return last && answer && 'moves' in answer && answer.moves.length === 1 ? undefined : answer;
  };
  const tiles = () => readListedTiles(others, exercise);
  // In a log of tiles, a way may be where the rat faces and not where it goes.
  const isLogOfTiles = others.filter(hasTiles).length > others.length / 2;
  const readers = [
    ...(isLogOfTiles ? [tiles, spelt] : [spelt, tiles]),
    () => last && readLastPicture(last, exercise),
  ];
  let refusal: Refusal | undefined;
  for (const read of readers) {
    const answer = read();
    if (answer instanceof Refusal) refusal ??= answer;
    else if (answer) return answer;
  }
  if (refusal) return refusal;
  if (prints.length > 0) {
    return new Refusal("A puzzle's pieces move, so its picture can't be marked. Print the moves.");
  }
  return others.some((line) => /# ?# ?#/.test(line.text))
    ? new Refusal(`It shows a maze, but not this one of ${maze.width} × ${maze.height} tiles.`)
    : refuseLetters(others, allowed);
}

function linesOf(texts: readonly string[]): Line[] {
  let heading: string | undefined;
  return texts.map((text, before) => {
    if (text.trimEnd().endsWith(':')) heading = text;
    return { text, number: before + 1, heading };
  });
}
