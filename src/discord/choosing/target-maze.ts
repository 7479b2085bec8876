import type { APIMessage } from 'discord.js';
import { isFogged, isInMode, termsOf } from '../../domain/mode.js';
import type { ChosenMaze } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import type { CommandRequest, Request } from '../request.js';
import { subjectOf } from '../views/button-id.js';
import type { MazeChoice } from './maze-choice.js';
import { mazeOfMessage, NO_MAZE } from './message-maze.js';

/** The maze of the message that a message command was used on. */
export async function mazeOfTarget(request: CommandRequest): Promise<MazeChoice | Problem> {
  const { target } = request.options;
  const find = target?.isOwn ? mazeOfBoard : mazeOfMessage;
  return request.settled ?? (target ? find(request, target.message) : NO_MAZE);
}

/** A board shows a window, a trail or fog, so its maze comes from the database. */
async function mazeOfBoard(
  { services, caller }: Request,
  board: APIMessage,
): Promise<MazeChoice | Problem> {
  const { games, runs, races } = services;
  const { subject, id = '' } = subjectOf(board) ?? {};
  if (subject === 'run') return choiceOf(await runs.load(id, caller));
  if (subject === 'race') return choiceOf(await races.mazeOnceOver(id, caller));
  if (subject === 'challenge') return new Problem('maze-is-a-challenge');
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
