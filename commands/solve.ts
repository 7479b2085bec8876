import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord.js';
import {
  chooseMaze,
  MAZE_OPTIONS,
  PRIVATE_OPTION,
  suggestMazes,
} from '../src/discord/maze-options.js';
import { openRun } from '../src/discord/open-board.js';
import type { Command } from '../src/discord/request.js';
import { SPEED_NAMES } from '../src/engine/run/run.js';
import { DEFAULT_SOLVER, SOLVER_NAMES } from '../src/engine/solvers/index.js';
import { Refusal } from '../src/refusal.js';

const choicesOf = (values: readonly string[]) => values.map((value) => ({ name: value, value }));

export const solve: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'solve',
    description: 'Watch the rat solve a maze, step by step',
    options: [
      ...MAZE_OPTIONS,
      {
        type: ApplicationCommandOptionType.String,
        name: 'algorithm',
        description: `How it searches (${DEFAULT_SOLVER} if you don't say)`,
        choices: choicesOf(SOLVER_NAMES),
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'speed',
        description: 'How fast it goes; paused waits at the start',
        choices: choicesOf(SPEED_NAMES),
      },
      PRIVATE_OPTION,
    ],
  },
  suggest: suggestMazes,

  async run(request) {
    const choice = await chooseMaze(request);
    if (choice instanceof Refusal) return choice;
    const { options } = request;
    const solver = options.choice('algorithm', SOLVER_NAMES) ?? DEFAULT_SOLVER;
    const speed = options.choice('speed', SPEED_NAMES) ?? 'normal';
    const wish = { named: choice.named, solver, speed, isPrivate: options.isPrivate };
    return openRun(request, wish, choice.howRead);
  },
};
