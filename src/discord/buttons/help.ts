import type { Press, PressHandler, PressHandlers } from '../request.js';
import { HELP_PAGES, helpPageView, helpView } from '../views/help-view.js';
import type { View } from '../wire/view.js';

const showing =
  (viewFor: (press: Press) => View): PressHandler =>
  async (press) => {
    const view = { ...viewFor(press), revision: 0 };
    await press.boards.writerOf(press.board.id).answer(press.reply, view);
    return undefined;
  };

export const HELP_BUTTONS: PressHandlers = {
  home: showing(({ commands, say }) => helpView(commands, say)),
  ...Object.fromEntries(
    HELP_PAGES.map((page) => [page, showing(({ say }) => helpPageView(page, say))]),
  ),
};
