import { ApplicationCommandType } from 'discord.js';
import type { Command } from '../src/discord/request.js';
import { FORGET_QUESTION } from '../src/discord/views/forget-views.js';

export const forget: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'forget',
    description: 'Erase all that the bot has stored about you',
  },
  isPrivate: true,

  async run({ reply }) {
    await reply.send(FORGET_QUESTION, true);
    return undefined;
  },
};
