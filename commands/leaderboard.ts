import { slashCommand } from '../src/discord/definitions.js';
import { languageOfMessage } from '../src/discord/locales.js';
import type { Command } from '../src/discord/request.js';
import { leaderboardView, weekView } from '../src/discord/views/daily-views.js';
import { dayOf } from '../src/domain/day.js';
import { sayIn } from '../src/words/languages.js';

export const leaderboard: Command = {
  definition: slashCommand('leaderboard'),

  async run({ leaderboards, caller, reply }) {
    const say = sayIn(languageOfMessage(caller, false));
    const today = dayOf(caller.at);
    const view = caller.guildId
      ? leaderboardView(await leaderboards.ofServer(caller.guildId, caller.id, today), say)
      : weekView(await leaderboards.weekOf(caller.id, today), say);
    await reply.send(view, false);
    return undefined;
  },
};
