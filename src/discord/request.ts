import type { APIMessage, RESTPostAPIApplicationCommandsJSONBody } from 'discord.js';
import { type Phrase, Problem } from '../engine/phrase.js';
import type { Caller } from '../sessions/caller.js';
import type { Say } from '../words/say.js';
import type { MazeChoice } from './choosing/maze-choice.js';
import type { Options } from './options.js';
import type { Services } from './services.js';
import type { ButtonId } from './views/button-id.js';
import type { Reply } from './wire/reply.js';
import type { View } from './wire/view.js';

/** One interaction, as a handler meets it. */
export interface Request {
  readonly services: Services;
  readonly caller: Caller;
  readonly reply: Reply;
  /** In the caller's own language, for what only they see. */
  readonly say: Say;
  readonly commands: readonly Command[];
}

export interface CommandRequest extends Request {
  readonly options: Options;
  /** The maze, where it is settled already: the caller has taken a guess at their file. */
  readonly settled?: MazeChoice;
  /** Its answer shows how a picture was read, so a clear one need not be confirmed first. */
  readonly drawsOnPictures?: boolean;
}

export interface Press extends Request, ButtonId {
  readonly board: APIMessage;
  /** A board that this press opens is private if the pressed one is. */
  readonly isPrivate: boolean;
  /** What was typed into a form, or the value chosen from a menu. It can be any text. */
  readonly text: string;
}

/** A handler either answers, or returns a problem for the router to tell. */
export type Handled = Promise<Problem | undefined>;

/** Discord did not take the message. `Reply` has said so where it could, so the router doesn't. */
export const NOT_POSTED = new Problem('answer-failed');

export type PressHandler = (press: Press) => Handled;

export type PressHandlers = Readonly<Record<string, PressHandler>>;

export interface Command {
  readonly definition: RESTPostAPIApplicationCommandsJSONBody;
  /** Whatever its options, only the caller sees its answer. */
  readonly isPrivate?: boolean;
  run(request: CommandRequest): Handled;
  /** Values to offer for the option being typed. */
  suggest?(typed: string, services: Services): string[];
}

/** A problem that comes with a way round it, such as a button. */
export class Offer extends Problem {
  constructor(
    problem: Phrase,
    readonly view: View,
  ) {
    super(problem.code, problem.args);
  }
}

export function commandNamed(commands: readonly Command[], name: string): Command | undefined {
  return commands.find(({ definition }) => definition.name === name);
}
