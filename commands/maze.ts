import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord.js';
import {
  chooseMaze,
  MAZE_OPTIONS,
  PRIVATE_OPTION,
  suggestMazes,
} from '../src/discord/maze-options.js';
import { openGame } from '../src/discord/open-board.js';
import type { Command } from '../src/discord/request.js';
import { Refusal } from '../src/refusal.js';

export const maze: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'maze',
    description: 'Start a maze, or bring back the one in play',
    options: [
      ...MAZE_OPTIONS,
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'fog',
        description: 'Hide what you have not seen yet',
      },
      PRIVATE_OPTION,
    ],
  },
  suggest: suggestMazes,

  async run(request) {
    const { options } = request;
    const fog = options.flag('fog');
    const choice = await chooseMaze(request, { fog });
    if (choice instanceof Refusal) return choice;
    return openGame(
      request,
      { named: choice.named, fog, isPrivate: options.isPrivate },
      choice.howRead,
    );
  },
};
