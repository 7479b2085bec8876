import type { SavedGame } from '../../domain/saved.js';
import type { Say } from '../../words/say.js';
import { buttonsFor, row } from '../views/parts.js';
import type { Row } from '../wire/view.js';

/** It goes last on a won board, where a second tap on the winning arrow can't post a card. */
export function challengeRow({ id }: SavedGame, say: Say): Row {
  return row(buttonsFor('challenge', id)('set', say('button-challenge')));
}
