import type { ChosenMaze } from '../../domain/saved.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Backdrop } from '../../sessions/pictures/pictures.js';

export interface MazeChoice {
  readonly chosen: ChosenMaze;
  /** For people's own mazes: a line on how it was read. */
  readonly howRead?: Phrase;
  /** For a maze that was read from a picture. */
  readonly backdrop?: Backdrop;
}
