import type { GuessOffer } from '../../domain/guess-offer.js';
import { Problem } from '../../engine/phrase.js';
import { drawGuess, ownMaze } from '../choosing/guesses.js';
import { Options } from '../options.js';
import {
  commandNamed,
  type Handled,
  type Press,
  type PressHandler,
  type PressHandlers,
} from '../request.js';
import { once } from './once.js';
import { showPage } from './show-page.js';

/** The buttons under a guess at an unclear file. Each names its guess by number. */
export const GUESS_BUTTONS: PressHandlers = {
  use: once(
    withOffer(async (press, offer, index) => {
      const command = commandNamed(press.commands, offer.command.name);
      const guess = offer.guesses[index];
      if (!command || !guess) return new Problem('guess-expired');
      const backdrop = press.services.uploads.pictures.backdrops.get(offer.id);
      const settled = { ...ownMaze(guess, offer.name, press.caller), backdrop };
      return command.run({ ...press, options: new Options(offer.command), settled });
    }),
  ),

  show: withOffer(async (press, offer, index) =>
    showPage(press, await drawGuess(press, offer, index)),
  ),
};

function withOffer(
  handle: (press: Press, offer: GuessOffer, index: number) => Handled,
): PressHandler {
  return async (press) => {
    const offer = await press.services.uploads.offerTo(press.caller, press.id);
    return offer instanceof Problem ? offer : handle(press, offer, Number(press.detail));
  };
}
