import { type APIMessage, ApplicationCommandType } from 'discord.js';
import type { MazeChoice } from '../src/discord/choosing/maze-choice.js';
import { mazeOfMessage, NO_MAZE } from '../src/discord/choosing/message-maze.js';
import { playMaze } from '../src/discord/opening/open-game.js';
import type { Command, Request } from '../src/discord/request.js';
import { subjectOf } from '../src/discord/views/button-id.js';
import { isFogged, isInMode, termsOf } from '../src/domain/mode.js';
import type { ChosenMaze } from '../src/domain/saved.js';
import { Problem } from '../src/engine/phrase.js';

export const playThisMaze: Command = {
  definition: { type: ApplicationCommandType.Message, name: 'Play this maze' },

  async run(request) {
    const { target, isPrivate } = request.options;
    const find = target?.isOwn ? mazeOfBoard : mazeOfMessage;
    const choice = request.settled ?? (target ? await find(request, target.message) : NO_MAZE);
    if (choice instanceof Problem) return choice;
    return playMaze(request, { ...choice, isPrivate });
  },
};

/** A board shows a window, a trail or fog, so its maze comes from the database. */
async function mazeOfBoard(
  { services, caller }: Request,
  board: APIMessage,
): Promise<MazeChoice | Problem> {
  const { games, runs, races } = services;
  const { subject, id = '' } = subjectOf(board) ?? {};
  if (subject === 'run') return choiceOf(await runs.load(id, caller));
  if (subject === 'race') return choiceOf(await races.mazeOnceOver(id, caller));
  if (subject !== 'game') return new Problem('message-is-no-board');
  const game = await games.load(id, caller);
  if (game instanceof Problem) return game;
  if (isInMode(game, 'race')) return choiceOf(await races.mazeOnceOver(game.mode.raceId, caller));
  if (isFogged(game)) return new Problem('maze-is-in-fog');
  return termsOf(game).keepsMazeSecret ? new Problem('maze-is-secret') : { chosen: game };
}

function choiceOf(chosen: ChosenMaze | Problem): MazeChoice | Problem {
  return chosen instanceof Problem ? chosen : { chosen };
}
