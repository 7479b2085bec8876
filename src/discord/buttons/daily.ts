import { isInMode } from '../../domain/mode.js';
import { sayIn } from '../../words/languages.js';
import { languageOfMessage } from '../locales.js';
import { showGame } from '../modes/show-game.js';
import { openDaily } from '../opening/open-daily.js';
import type { PressHandler, PressHandlers } from '../request.js';
import { reviewView, shareView } from '../views/daily-views.js';
import { when } from './game.js';

export const DAILY_BUTTONS: PressHandlers = {
  play: openDaily,

  async yesterday({ dailies, caller, reply, say }) {
    await reply.send(reviewView(await dailies.yesterday(caller), say), true);
    return undefined;
  },
};

export const shareResult: PressHandler = when(
  (game) => game.status !== 'playing',
  async (press, game) => {
    const { dailies, caller, reply } = press;
    const result = isInMode(game, 'daily') && (await dailies.resultOf(game));
    if (!result) return showGame(press, { game });
    await dailies.joinLeaderboard(caller);
    await reply.send(
      shareView(caller.id, game, result, sayIn(languageOfMessage(caller, false))),
      false,
    );
    return undefined;
  },
);
