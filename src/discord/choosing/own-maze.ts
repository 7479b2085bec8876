import type { APIAttachment } from 'discord.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import { quote } from '../../engine/quote.js';
import { MAX_BYTES } from '../../reading/index.js';
import { isPicture } from '../../reading/pictures/format.js';
import type { ReadingTask } from '../../worker/reading-jobs.js';
import { mazeOfPicture } from '../pictures/picture-maze.js';
import { type CommandRequest, Offer } from '../request.js';
import { download } from '../wire/download.js';
import { storedNameOf } from './file-name.js';
import { drawGuess, ownMaze } from './guesses.js';
import type { MazeChoice } from './maze-choice.js';

/** A maze that a command's options choose. */
interface Source {
  /** A file's name. A posted maze has none, and each board names it in its own language. */
  readonly name: string | null;
  readonly task: ReadingTask;
  /** Puts the reader's cause in its setting. */
  explain(cause: Phrase, isCuredByLegend: boolean): Phrase;
}

export async function mazeOfFile(
  request: CommandRequest,
  file: APIAttachment,
  task: Omit<ReadingTask, 'sources'>,
  explain: Source['explain'] = (cause) => cause,
): Promise<MazeChoice | Problem> {
  const name = storedNameOf(request, file);
  const inFile = (cause: Phrase) => new Problem('in-file', { file: quote(file.filename), cause });
  // Only a picture may be this big, and it is not fetched until its turn.
  if (file.size > MAX_BYTES) return mazeOfPicture(request, { file, task, inFile });
  const bytes = await download(file);
  if (bytes instanceof Problem) return inFile(bytes);
  if (isPicture(bytes)) return mazeOfPicture(request, { file, bytes, task, inFile });
  const source = { name, task: { ...task, sources: [bytes] } };
  return mazeOfSource(request, {
    ...source,
    // The cause is stored with any guesses.
    explain: (cause, isCured) => explain(name === null ? cause : inFile(cause), isCured),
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
