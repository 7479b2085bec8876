import { ApplicationCommandType } from 'discord.js';
import { mazeOfTarget } from '../src/discord/choosing/target-maze.js';
import { showRoute } from '../src/discord/pictures/show-route.js';
import type { Command } from '../src/discord/request.js';
import { Problem } from '../src/engine/phrase.js';

export const solveThisMaze: Command = {
  definition: { type: ApplicationCommandType.Message, name: 'Solve this maze' },

  async run(request) {
    const choice = await mazeOfTarget({ ...request, drawsOnPictures: true });
    return choice instanceof Problem ? choice : showRoute(request, choice);
  },
};
