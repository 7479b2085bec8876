import type { ChosenMaze } from '../../domain/saved.js';
import type { Phrase } from '../../engine/phrase.js';

export interface MazeChoice {
  readonly chosen: ChosenMaze;
  /** For people's own mazes: a line on how it was read. */
  readonly howRead?: Phrase;
}
