import type { Maze } from '../../engine/maze/maze.js';
import { type Phrase, phrase } from '../../engine/phrase.js';

/** A puzzle is scored in moves, and a maze in steps. */
export function scoreIn({ puzzle }: Maze, moves: number): Phrase {
  return puzzle ? phrase('move-count', { moves }) : phrase('step-count', { steps: moves });
}
