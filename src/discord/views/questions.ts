import { ButtonStyle } from 'discord.js';
import type { SavedGame } from '../../domain/saved.js';
import type { Say } from '../../words/say.js';
import type { Row } from '../wire/view.js';
import { buttonsFor, row } from './parts.js';

/** What a board asks about before it does it, since it can't be taken back. */
export type Question = 'quit' | 'hint' | 'unfog' | 'watch';

/**
 * It takes the place of the board's last row, so the board keeps its height and play can go on.
 * The yes never lies where the button that asked does, so a double tap does not answer.
 */
export function answersRow(question: Question, { id }: SavedGame, say: Say): Row {
  const button = buttonsFor('game', id);
  const yes = (action: string, label: string) => button(action, label, ButtonStyle.Danger);
  const no = (label: string) => button('show', label);
  switch (question) {
    case 'quit':
      return row(yes('give-up', say('button-yes-quit')), no(say('button-keep-playing')));
    case 'hint':
      return row(yes('take-hint', say('button-yes-hint')), no(say('button-no')));
    case 'unfog':
      // `Keep playing` lay first in this row, and may be what the thumb was after.
      return row(no(say('button-no')), yes('lift-fog', say('button-yes-show')));
    case 'watch':
      return row(no(say('button-no')), yes('take-watch', say('button-yes-watch')));
  }
}
