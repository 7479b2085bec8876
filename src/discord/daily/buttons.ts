import { isInMode } from '../../domain/mode.js';
import { Problem } from '../../engine/phrase.js';
import { sayIn } from '../../words/languages.js';
import { when } from '../buttons/game.js';
import { once } from '../buttons/once.js';
import { languageOfMessage } from '../locales.js';
import { showGame } from '../modes/show-game.js';
import { namesFor } from '../names.js';
import { playMaze } from '../opening/open-game.js';
import type { PressHandler, PressHandlers } from '../request.js';
import { cardView } from './card-view.js';
import { openDaily } from './open-daily.js';
import { reviewView } from './review-view.js';

export const DAILY_BUTTONS: PressHandlers = {
  // Everyone presses the same button, and each gets a board of their own.
  play: (press) => once(openDaily)({ ...press, detail: press.caller.id }),

  yesterday: once(async ({ services, caller, reply, say }) => {
    const review = await services.yesterday(caller);
    const winners = review.ranking?.best.map(({ personId }) => personId) ?? [];
    const nameOf = await namesFor(services.names, caller, winners);
    const look = await services.choices.lookFor(caller, review.maze);
    await reply.send(reviewView(review, nameOf, say, look === 'words'), true);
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
    const { dailies, members, announcements, names } = press.services;
    const result = isInMode(game, 'daily') && (await dailies.resultOf(game));
    if (!result) return showGame(press, { game });
    await members.join(caller, result.day);
    const isFirst = await announcements.card(caller, result.day, async () => {
      const name = (await namesFor(names, caller, []))(caller.id);
      const card = cardView(name, game, result, sayIn(languageOfMessage(caller, false)));
      return (await reply.send(card, false))?.isPrivate === false;
    });
    return isFirst ? undefined : new Problem('share-repeated');
  },
);
