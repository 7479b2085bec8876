import { stripVTControlCharacters } from 'node:util';
import { rulesOf } from '../engine/rules/index.js';
import { Refusal } from '../refusal.js';
import type { Answer, Exercise } from './answer.js';
import { readLastPicture } from './last-picture.js';
import { readLetters, refuseLetters } from './letters.js';
import { readListedTiles } from './listed-tiles.js';
import { readPrintedSteps } from './printed-steps.js';
import { printsIn } from './prints.js';
import { readSpeltMoves } from './spelt-moves.js';

/** Finds the route in whatever a student's program printed. */
export function readAnswer(printed: string, exercise: Exercise): Answer | Refusal {
  const { maze } = exercise;
  const { moves: allowed } = rulesOf(maze);
  // A program that animates its rat clears the screen and uses colour.
  const text = stripVTControlCharacters(printed);
  const letters = readLetters(text, allowed);
  if (letters) return letters;

  const lines = text.split(/\r\n?|[\n\f]/).map((text, before) => ({ text, number: before + 1 }));
  const { prints, rest } = printsIn(lines, exercise);
  const others = rest.filter((line) => /[^\s,]/.test(line.text));
  const last = maze.puzzle ? undefined : prints.at(-1);
  const steps = last && readPrintedSteps(prints, exercise);
  if (steps) return steps;

  const readers = [
    () => readSpeltMoves(others, allowed),
    () => readListedTiles(others, exercise),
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
