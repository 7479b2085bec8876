import { choiceOption, slashCommand } from '../src/discord/definitions.js';
import { languageOfMessage } from '../src/discord/locales.js';
import type { Command } from '../src/discord/request.js';
import { leaderboardView, weekView } from '../src/discord/views/daily/table-views.js';
import { dayOf } from '../src/domain/day.js';
import { phrase } from '../src/engine/phrase.js';
import { PERIODS } from '../src/sessions/daily/leaderboard.js';
import { sayIn } from '../src/words/languages.js';

export const leaderboard: Command = {
  definition: slashCommand('leaderboard', [
    choiceOption('period', 'option-period', PERIODS, (period) =>
      phrase('choice-period', { period }),
    ),
  ]),

  async run({ services, options, caller, reply }) {
    const { id: personId, guildId } = caller;
    const say = sayIn(languageOfMessage(caller, false));
    const day = dayOf(caller.at);
    const period = options.choice('period', PERIODS) ?? 'today';
    const view = guildId
      ? leaderboardView(
          await services.leaderboards.ofServer(period, { guildId, personId, day }),
          personId,
          say,
        )
      : weekView(await services.leaderboards.weekOf(personId, day), say);
    await reply.send(view, false);
    return undefined;
  },
};
