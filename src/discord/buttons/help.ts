import { Problem } from '../../engine/phrase.js';
import { Options } from '../options.js';
import { commandNamed, type PressHandler, type PressHandlers } from '../request.js';
import { HELP_PAGES, helpPageView, helpView, STARTERS } from '../views/help-view.js';
import { once } from './once.js';
import { showPage } from './show-page.js';

const turning = HELP_PAGES.map((page): [string, PressHandler] => [
  page,
  (press) => showPage(press, helpPageView(page, press)),
]);

/** Each does what its command does with no options. */
const starting = STARTERS.map((name): [string, PressHandler] => [
  `start-${name}`,
  once(async (press) => {
    const command = commandNamed(press.commands, name);
    const options = new Options({ name, values: {} });
    return command ? command.run({ ...press, options }) : new Problem('unknown-command');
  }),
]);

export const HELP_BUTTONS: PressHandlers = {
  home: (press) => showPage(press, helpView(press)),
  ...Object.fromEntries([...turning, ...starting]),
};
