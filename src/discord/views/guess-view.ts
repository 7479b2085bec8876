import { ButtonStyle } from 'discord.js';
import type { GuessOffer } from '../../domain/guess-offer.js';
import { quote } from '../../engine/quote.js';
import type { Picture } from '../../looks/picture/picture.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { aside, buttonsFor, lines, row } from './parts.js';

/** Why a file was refused, and one of the readings that its owner may take. */
export function guessView(
  { id, cause, guesses }: GuessOffer,
  index: number,
  picture: Picture | undefined,
  say: Say,
): View {
  const guess = guesses[index];
  const use = buttonsFor('guess', id, index)('use', say('button-use-guess'), ButtonStyle.Primary);
  const another = buttonsFor(
    'guess',
    id,
    (index + 1) % guesses.length,
  )('show', say('button-another-guess'));
  const content = lines(
    say(cause),
    guess &&
      say('guess', { number: index + 1, total: guesses.length, legend: quote(guess.legend) }),
    aside(guess && say(guess.howRead)),
  );
  return { content, picture, rows: [guesses.length > 1 ? row(use, another) : row(use)] };
}
