import type { GuessOffer, ReadMaze } from '../../domain/guess-offer.js';
import type { Maze } from '../../engine/maze/maze.js';
import { Problem } from '../../engine/phrase.js';
import type { Picture } from '../../looks/picture/picture.js';
import type { Caller } from '../../sessions/caller.js';
import type { Request } from '../request.js';
import { guessView } from '../views/guess-view.js';
import type { View } from '../wire/view.js';
import type { MazeChoice } from './maze-choice.js';

export function ownMaze(
  { maze, howRead }: ReadMaze,
  name: string | null,
  caller: Caller,
): MazeChoice {
  return { chosen: { maze, name, recipe: null, uploaderId: caller.id }, howRead };
}

export async function drawGuess(request: Request, offer: GuessOffer, index: number): Promise<View> {
  const maze = offer.guesses[index]?.maze;
  return guessView(offer, index, maze && (await pictureOf(request, offer, maze)), request.say);
}

/** Over the picture that it was read from, while that can be had; else by itself. */
async function pictureOf(
  { services, caller, say }: Request,
  offer: GuessOffer,
  maze: Maze,
): Promise<Picture> {
  const { uploads } = services;
  const { pictures } = uploads;
  const backdrop = pictures.backdrops.get(offer.id);
  const bytes = backdrop && (await pictures.drawOver(backdrop, { maze, shows: 'reading' }, caller));
  if (!bytes || bytes instanceof Problem) return uploads.preview(maze, caller);
  return { name: 'reading.png', bytes, alt: say('alt-picture-reading') };
}
