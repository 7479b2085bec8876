import { ButtonStyle } from 'discord.js';
import type { Trial } from '../../sessions/drafts/trials.js';
import type { Say } from '../../words/say.js';
import { challengeRow } from '../challenges/challenge-row.js';
import type { Presenter } from '../modes/presenter.js';
import { gameView } from '../views/game-view.js';
import { buttonsFor, row } from '../views/parts.js';
import type { Row } from '../wire/view.js';

export const trialPresenter: Presenter<Trial> = {
  view: (_request, game, say, moment) =>
    gameView(game, say, moment, {
      title: say('draft-title'),
      tools: [buttonsFor('draft', game.id)('edit', say('button-edit'))],
      rowsWhenOver: () => rowsWhenOver(game, say),
    }),
};

function rowsWhenOver(game: Trial, say: Say): Row[] {
  const { id, status } = game;
  const [button, onward] = [buttonsFor('game', id), buttonsFor('draft', id)];
  const edit = onward('edit', say('button-edit'), ButtonStyle.Primary);
  const again = onward('again', say('button-play-again'));
  const watch = button('watch', say('button-watch'));
  if (status === 'won') return [row(edit), row(again, watch), challengeRow(game, say)];
  const resume = button('resume', say('button-keep-playing'), ButtonStyle.Success);
  return [row(watch), row(edit, again), row(resume)];
}
