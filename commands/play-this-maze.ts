import { type APIMessage, ApplicationCommandType } from 'discord.js';
import { type MazeChoice, mazeOfFile, ownMaze } from '../src/discord/maze-options.js';
import { openGame } from '../src/discord/open-board.js';
import type { Command, Request } from '../src/discord/request.js';
import { subjectOf } from '../src/discord/views/button-id.js';
import { isEphemeral } from '../src/discord/wire/reply.js';
import { Problem } from '../src/engine/phrase.js';
import { readMaze } from '../src/reading/index.js';
import { Refusal } from '../src/refusal.js';
import { isFogged } from '../src/sessions/games.js';
import { english } from '../src/words/languages.js';

const NO_MAZE = new Refusal(
  'That message has no maze. It needs one in a code block, or an attached text file.',
);
const NO_BOARD = new Refusal(
  'That message is not the board of a game or run, so it has no maze to play.',
);
const FOGGED = new Refusal('That maze is in fog, and a copy would give it away.');

export const playThisMaze: Command = {
  definition: { type: ApplicationCommandType.Message, name: 'Play this maze' },
  explanation: 'Play the maze in its code block, file or board',

  async run(request) {
    const { target } = request.options;
    if (!target) return NO_MAZE;
    const { message, isOwn } = target;
    const choice = await (isOwn ? storedMaze(request, message) : postedMaze(message));
    if (choice instanceof Refusal) return choice;
    return openGame(
      request,
      { named: choice.named, isPrivate: isEphemeral(message) },
      choice.howRead,
    );
  },
};

async function postedMaze({ content, attachments }: APIMessage): Promise<MazeChoice | Refusal> {
  const [block] = /```.*?```/s.exec(content) ?? [];
  const [file] = attachments;
  const choice = block ? mazeOfBlock(block) : file && (await mazeOfFile(file));
  if (!(choice instanceof Refusal)) return choice ?? NO_MAZE;
  const how = choice.sentence.includes('legend')
    ? ' To give a legend, upload the maze with `/maze file:`.'
    : '';
  return new Refusal(choice.sentence + how);
}

function mazeOfBlock(block: string): MazeChoice | Refusal {
  const reading = readMaze(block);
  return reading instanceof Problem
    ? new Refusal(english(reading))
    : ownMaze(reading, 'posted maze');
}

/** A board shows a window, a trail or fog, so its maze comes from the database. */
async function storedMaze(
  { sessions, caller }: Request,
  board: APIMessage,
): Promise<MazeChoice | Refusal> {
  const { subject, id = '' } = subjectOf(board) ?? {};
  if (subject === 'run') {
    const run = await sessions.runs.load(id, caller);
    return run instanceof Refusal ? run : { named: run };
  }
  // A replaced game's board has no buttons left to name it.
  const game = await (subject ? sessions.games.load(id, caller) : sessions.games.onBoard(board.id));
  if (!game || game instanceof Refusal) return game ?? NO_BOARD;
  return isFogged(game) ? FOGGED : { named: game };
}
