import { chooseMaze } from '../src/discord/choosing/choose-maze.js';
import {
  GENERATOR_OPTIONS,
  MAZE_OPTIONS,
  suggestMazes,
} from '../src/discord/choosing/maze-options.js';
import {
  choiceOption,
  LOOK_OPTION,
  PRIVATE_OPTION,
  slashCommand,
} from '../src/discord/definitions.js';
import { openRun } from '../src/discord/opening/open-run.js';
import type { Command } from '../src/discord/request.js';
import { Problem, phrase } from '../src/engine/phrase.js';
import { SPEED_NAMES } from '../src/engine/run/run.js';
import { SOLVER_NAMES } from '../src/engine/solvers/index.js';

export const solve: Command = {
  definition: slashCommand('solve', [
    ...MAZE_OPTIONS,
    choiceOption('algorithm', 'option-algorithm', SOLVER_NAMES, (name) =>
      phrase('choice-algorithm', { name }),
    ),
    choiceOption('speed', 'option-speed', SPEED_NAMES, (speed) =>
      phrase('choice-speed', { speed }),
    ),
    PRIVATE_OPTION,
    LOOK_OPTION,
    ...GENERATOR_OPTIONS,
  ]),
  suggest: suggestMazes,

  async run(request) {
    const { options } = request;
    const choice = await chooseMaze(request);
    if (choice instanceof Problem) return choice;
    return openRun(request, {
      ...choice,
      solver: options.choice('algorithm', SOLVER_NAMES),
      speed: options.choice('speed', SPEED_NAMES),
      isPrivate: options.isPrivate,
      look: { chosen: options.look },
    });
  },
};
