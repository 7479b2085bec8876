import { isInMode } from '../../domain/mode.js';
import { Problem } from '../../engine/phrase.js';
import { sayIn } from '../../words/languages.js';
import { languageOfMessage } from '../locales.js';
import { showGame } from '../modes/show-game.js';
import { openDaily } from '../opening/open-daily.js';
import { playMaze } from '../opening/open-game.js';
import type { PressHandler, PressHandlers } from '../request.js';
import { cardView } from '../views/daily/card-view.js';
import { reviewView } from '../views/daily/review-view.js';
import { when } from './game.js';
import { once } from './once.js';

export const DAILY_BUTTONS: PressHandlers = {
  // Everyone presses the same button, and each gets a board of their own.
  play: (press) => once(openDaily)({ ...press, detail: press.caller.id }),

  yesterday: once(async ({ services, caller, reply, say }) => {
    await reply.send(reviewView(await services.yesterday(caller), say), true);
    return undefined;
  }),

  past: once(async (press) => {
    const chosen = await press.services.dailies.pastMaze(Number(press.detail), press.caller);
    if (chosen instanceof Problem) return chosen;
    return playMaze(press, { chosen, isPrivate: true, fog: !chosen.maze.puzzle });
  }),
};

export const shareResult: PressHandler = when(
  (game) => game.status !== 'playing',
  async (press, game) => {
    const { caller, reply } = press;
    const { dailies, announcements } = press.services;
    const result = isInMode(game, 'daily') && (await dailies.resultOf(game));
    if (!result) return showGame(press, { game });
    await dailies.joinLeaderboard(caller, result.day);
    const isFirst = await announcements.card(caller, result.day, async () => {
      const card = cardView(caller.id, game, result, sayIn(languageOfMessage(caller, false)));
      return (await reply.send(card, false))?.isPrivate === false;
    });
    return isFirst ? undefined : new Problem('share-repeated');
  },
);
