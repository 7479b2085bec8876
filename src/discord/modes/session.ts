import { ButtonStyle } from 'discord.js';
import type { SavedGame } from '../../domain/saved.js';
import { canLiftFog } from '../../sessions/games/games.js';
import type { Say } from '../../words/say.js';
import { challengeRow } from '../challenges/challenge-row.js';
import { inviteToJourney } from '../journey/invitation.js';
import { gameView } from '../views/game-view.js';
import { aside, buttonsFor, row } from '../views/parts.js';
import type { Row } from '../wire/view.js';
import type { Presenter } from './presenter.js';

export const sessionPresenter: Presenter = {
  async view({ services }, game, say, moment) {
    const invitation = await inviteToJourney(services, game);
    return gameView(game, say, moment, {
      note: invitation && aside(say(invitation)),
      rowsWhenOver: () => rowsWhenOver(game, say),
    });
  },
};

/** The last row has one button, since what lies there on a board in play is `Quit`. */
function rowsWhenOver(game: SavedGame, say: Say): Row[] {
  const button = buttonsFor('game', game.id);
  const resume = row(button('resume', say('button-keep-playing'), ButtonStyle.Success));
  const unfog = canLiftFog(game) ? button('unfog', say('button-show-maze')) : undefined;
  if (game.status === 'replaced') return unfog ? [row(unfog), resume] : [resume];
  const isPuzzle = game.maze.puzzle !== undefined;
  const again = button(
    'again',
    say('button-play-again'),
    isPuzzle ? ButtonStyle.Secondary : ButtonStyle.Primary,
  );
  const next = isPuzzle ? [button('next', say('button-next'), ButtonStyle.Primary)] : [];
  const watch = button('watch', say('button-watch'));
  if (game.status === 'won') return [row(...next, again), row(watch), challengeRow(game, say)];
  return isPuzzle
    ? [row(watch), row(...next, again), resume]
    : [row(again, unfog ?? watch), resume];
}
