import { ButtonStyle } from 'discord.js';
import { dayOf } from '../../domain/day.js';
import type { DailyGame } from '../../sessions/daily/dailies.js';
import { describeStanding } from '../views/daily-views.js';
import { describePar } from '../views/game-status.js';
import { gameView } from '../views/game-view.js';
import { buttonsFor, datePhrase, lines, row } from '../views/parts.js';
import type { Presenter } from './presenter.js';

export const dailyPresenter: Presenter<DailyGame> = {
  async view({ dailies, caller }, game, say, moment) {
    const { day } = game.mode;
    const yesterday = buttonsFor('daily')('yesterday', say('button-yesterday'));
    const shareButton = buttonsFor('game', game.id)(
      'share',
      say('button-share'),
      ButtonStyle.Primary,
    );
    return gameView(game, say, moment, {
      title: say('daily-title', { date: datePhrase(day) }),
      note: lines(
        game.status === 'lost' && say(describePar(game.maze)),
        describeStanding(say, day, dayOf(caller.at), await dailies.resultOf(game)),
      ),
      tools: [yesterday],
      rowsWhenOver: () => [row(shareButton, yesterday)],
    });
  },
};
