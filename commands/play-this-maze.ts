import { ApplicationCommandType } from 'discord.js';
import { mazeOfTarget } from '../src/discord/choosing/target-maze.js';
import { playMaze } from '../src/discord/opening/open-game.js';
import type { Command } from '../src/discord/request.js';
import { Problem } from '../src/engine/phrase.js';

export const playThisMaze: Command = {
  definition: { type: ApplicationCommandType.Message, name: 'Play this maze' },

  async run(request) {
    const choice = await mazeOfTarget(request);
    if (choice instanceof Problem) return choice;
    return playMaze(request, { ...choice, isPrivate: request.options.isPrivate });
  },
};
