import { ApplicationCommandType } from 'discord.js';
import { openDaily } from '../src/discord/open-board.js';
import type { Command } from '../src/discord/request.js';

export const daily: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'daily',
    description: "Play today's fogged maze: the same for everyone, and one attempt each",
  },
  isPrivate: true,
  run: openDaily,
};
