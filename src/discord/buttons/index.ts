import { Refusal } from '../../refusal.js';
import { openDaily } from '../open-board.js';
import type { PressHandlers } from '../request.js';
import type { ButtonId } from '../views/button-id.js';
import { reviewView } from '../views/daily-views.js';
import { erasedView } from '../views/forget-views.js';
import { GAME_BUTTONS } from './game.js';
import { RUN_BUTTONS } from './run.js';

export const UNKNOWN_BUTTON = new Refusal(
  'That button is not one that this bot knows. Start anew with `/maze` or `/solve`.',
);

const HANDLERS: Record<string, PressHandlers> = {
  game: GAME_BUTTONS,
  run: RUN_BUTTONS,
  daily: {
    play: openDaily,
    async yesterday({ sessions, caller, reply }) {
      await reply.send(reviewView(await sessions.dailies.yesterday(caller)), true);
      return undefined;
    },
  },
  forget: {
    async erase({ sessions, caller, reply, boards, board }) {
      const view = erasedView(await sessions.forget(caller.id));
      await boards.writerOf(board.id).answer(reply, { ...view, revision: 0 });
      return undefined;
    },
  },
};

const BY_NAME = new Map(
  Object.entries(HANDLERS).flatMap(([subject, handlers]) =>
    Object.entries(handlers).map(([action, handler]) => [`${subject}:${action}`, handler]),
  ),
);

export function pressHandlerFor({ subject, action }: ButtonId) {
  return BY_NAME.get(`${subject}:${action}`);
}
