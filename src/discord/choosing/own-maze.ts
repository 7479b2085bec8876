import type { APIAttachment } from 'discord.js';
import type { GuessOffer, ReadMaze } from '../../domain/guess-offer.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
import type { Caller } from '../../sessions/caller.js';
import type { ReadingTask } from '../../worker/reading-jobs.js';
import { type CommandRequest, Offer, type Request } from '../request.js';
import { guessView } from '../views/guess-view.js';
import { download } from '../wire/download.js';
import type { View } from '../wire/view.js';
import type { MazeChoice } from './maze-choice.js';

/** A maze that a command's options choose. */
interface Source {
  /** A file's name. A posted maze has none, and each board names it in its own language. */
  readonly name: string | null;
  readonly task: ReadingTask;
  /** Puts the reader's cause in its setting. */
  explain(cause: Phrase, isCuredByLegend: boolean): Phrase;
}

export function ownMaze(
  { maze, howRead }: ReadMaze,
  name: string | null,
  caller: Caller,
): MazeChoice {
  return { chosen: { maze, name, recipe: null, uploaderId: caller.id }, howRead };
}

export async function mazeOfFile(
  request: CommandRequest,
  file: APIAttachment,
  task: Omit<ReadingTask, 'sources'>,
  explain: Source['explain'] = (cause) => cause,
): Promise<MazeChoice | Problem> {
  const name = file.filename;
  const inFile = (cause: Phrase) => new Problem('in-file', { file: quote(name), cause });
  const bytes = await download(file);
  if (bytes instanceof Problem) return inFile(bytes);
  const source = { name, task: { ...task, sources: [bytes] } };
  return mazeOfSource(request, {
    ...source,
    explain: (cause, isCured) => explain(inFile(cause), isCured),
  });
}

/** What is unclear is refused, with the likeliest readings on offer. */
export async function mazeOfSource(
  request: CommandRequest,
  { name, task, explain }: Source,
): Promise<MazeChoice | Problem> {
  const { caller, options } = request;
  const { uploads } = request.services;
  const result = await uploads.read(task, caller);
  if (!result) return new Problem('message-has-no-maze');
  if ('maze' in result) return ownMaze(result, name, caller);
  const cause = explain(result.cause, result.isCuredByLegend);
  if (result.guesses.length === 0) return new Problem(cause.code, cause.args);
  const offer = await uploads.offer(
    { command: options.command, name, cause, guesses: result.guesses },
    caller,
  );
  return new Offer(cause, await drawGuess(request, offer, 0));
}

export async function drawGuess(
  { services, caller, say }: Request,
  offer: GuessOffer,
  index: number,
): Promise<View> {
  const maze = offer.guesses[index]?.maze;
  return guessView(offer, index, maze && (await services.uploads.preview(maze, caller)), say);
}
