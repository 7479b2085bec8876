import type { APIAttachment } from 'discord.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import type { PictureTask } from '../../worker/pixel-jobs.js';
import { storedNameOf } from '../choosing/file-name.js';
import { drawGuess, ownMaze } from '../choosing/guesses.js';
import type { MazeChoice } from '../choosing/maze-choice.js';
import { type CommandRequest, Offer } from '../request.js';
import { download } from '../wire/download.js';

interface PictureFile {
  readonly file: APIAttachment;
  /** If it has been downloaded already. */
  readonly bytes?: Uint8Array;
  readonly task: PictureTask;
  /** Names the file in a refusal. */
  inFile(cause: Phrase): Problem;
}

/** A picture is always guessed at, unless the answer will itself show how it was read. */
export async function mazeOfPicture(
  request: CommandRequest,
  { file, bytes, task, inFile }: PictureFile,
): Promise<MazeChoice | Problem> {
  const { caller, options } = request;
  const { uploads } = request.services;
  const { pictures } = uploads;
  const read = await pictures.read(async () => bytes ?? download(file), task, caller);
  if (read instanceof Problem) return inFile(read);
  const name = storedNameOf(request, file);
  const { guesses, ruling, doubt } = read;
  const backdrop = { fetch: fetcherOf(file), ruling };
  const [first] = guesses;
  if (first && !doubt && request.drawsOnPictures)
    return { ...ownMaze(first, name, caller), backdrop };

  const cause = doubt ?? phrase('picture-read');
  const offer = await uploads.offer({ command: options.command, name, cause, guesses }, caller);
  pictures.backdrops.set(offer.id, backdrop);
  return new Offer(cause, await drawGuess(request, offer, 0));
}

/** Made apart from the picture's bytes, so that it does not keep them alive. */
const fetcherOf = (file: APIAttachment) => () => download(file);
