import { ApplicationCommandType } from 'discord.js';
import type { Command } from '../src/discord/request.js';
import { leaderboardView, weekView } from '../src/discord/views/daily-views.js';

export const leaderboard: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'leaderboard',
    description: "This server's best at today's daily; in a DM, your last week",
  },

  async run({ sessions, caller, reply }) {
    const view = caller.guildId
      ? leaderboardView(await sessions.leaderboard(caller.guildId, caller.id))
      : weekView(await sessions.week(caller.id));
    await reply.send(view, false);
    return undefined;
  },
};
