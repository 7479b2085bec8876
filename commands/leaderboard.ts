import { leaderboardView, weekView } from '../src/discord/daily/table-views.js';
import { choiceOption, slashCommand } from '../src/discord/definitions.js';
import { languageOfMessage } from '../src/discord/locales.js';
import { namesFor } from '../src/discord/names.js';
import type { Command, CommandRequest } from '../src/discord/request.js';
import type { View } from '../src/discord/wire/view.js';
import { phrase } from '../src/engine/phrase.js';
import { PERIODS } from '../src/sessions/daily/leaderboard.js';
import { sayIn } from '../src/words/languages.js';

export const leaderboard: Command = {
  definition: slashCommand('leaderboard', [
    choiceOption('period', 'option-period', PERIODS, (period) =>
      phrase('choice-period', { period }),
    ),
  ]),

  async run(request) {
    await request.reply.send(await viewFor(request), false);
    return undefined;
  },
};

async function viewFor({ services, options, caller }: CommandRequest): Promise<View> {
  const { leaderboards, names } = services;
  const say = sayIn(languageOfMessage(caller, false));
  if (!caller.guildId) return weekView(await leaderboards.weekOf(caller), say);
  const period = options.choice('period', PERIODS) ?? 'today';
  const table = await leaderboards.ofServer(caller.guildId, period, caller);
  const listed = [...table.best, ...table.streaks].map(({ personId }) => personId);
  return leaderboardView(table, caller.id, await namesFor(names, caller, listed), say);
}
