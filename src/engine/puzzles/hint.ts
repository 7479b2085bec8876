import type { Game } from '../game/game.js';
import { retrace } from '../game/history.js';
import type { Maze } from '../maze/maze.js';
import { type Phrase, phrase } from '../phrase.js';
import type { State } from '../rules/rules.js';
import { bestLine, search } from '../search.js';

/** It gives nothing away, and so costs nothing. */
export const NO_HINT = phrase('hint-too-intricate');

/** The best next move or, where nothing wins any more, how far to go back. */
export function hintFor({
  maze,
  state,
  history,
}: Pick<Game, 'maze' | 'state' | 'history'>): Phrase {
  const { line: best, isCutShort } = search(maze, { from: state });
  if (isCutShort) return NO_HINT;
  if (best)
    return best[0] ? phrase('hint-move', { move: best[0], moves: best.length }) : phrase('won');
  const states = [...retrace(maze, history).line.map(({ from }) => from), state];
  const winnable = countWinnable(maze, states);
  if (winnable === 0) return phrase('hint-restart');
  return phrase('hint-undo', { presses: states.length - winnable });
}

/** A lost position leads only to lost ones, so the turning point can be found by halving. */
function countWinnable(maze: Maze, states: readonly State[]): number {
  let [least, most] = [0, states.length];
  while (least < most) {
    const middle = (least + most) >> 1;
    if (bestLine(maze, states[middle])) least = middle + 1;
    else most = middle;
  }
  return least;
}
