import type { Press, PressHandlers } from '../request.js';
import { HELP_PAGES, helpPageView, helpView, privacyView } from '../views/help-view.js';
import { showPage } from './show-page.js';

export const HELP_BUTTONS: PressHandlers = {
  home: (press) => showPage(press, helpView(press.commands, press.say)),
  privacy: (press) => showPage(press, privacyView(press.services.supportUrl, press.say)),
  ...Object.fromEntries(
    HELP_PAGES.map((page) => [
      page,
      (press: Press) => showPage(press, helpPageView(page, press.say)),
    ]),
  ),
};
