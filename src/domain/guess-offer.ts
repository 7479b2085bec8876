import type { Maze } from '../engine/maze/maze.js';
import type { Phrase } from '../engine/phrase.js';

export const OFFER_LIFE_MS = 15 * 60_000;

/** One of people's own mazes, with the line on how it was read. */
export interface ReadMaze {
  readonly maze: Maze;
  readonly howRead: Phrase;
}

/** A command as it was given, but for its file. */
export interface GivenCommand {
  readonly name: string;
  readonly values: Readonly<Record<string, string | number | boolean>>;
}

/** What an unclear file might mean, waiting for its owner to choose. */
export interface GuessOffer {
  readonly id: string;
  readonly command: GivenCommand;
  /** What to call the maze. */
  readonly name: string | null;
  readonly cause: Phrase;
  /** Best first. */
  readonly guesses: readonly (ReadMaze & { readonly legend: string })[];
}
