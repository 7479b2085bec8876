import { ButtonStyle } from 'discord.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { DAY_MS, type Day, dayOf } from '../../domain/day.js';
import { parOf } from '../../engine/par.js';
import type { DailyGame } from '../../sessions/daily/dailies.js';
import type { Say } from '../../words/say.js';
import { describePar } from '../views/game-status.js';
import { gameView } from '../views/game-view.js';
import { aside, buttonsFor, datePhrase, lines, row } from '../views/parts.js';
import type { Presenter } from './presenter.js';

export const dailyPresenter: Presenter<DailyGame> = {
  async view({ services, caller }, game, say, moment) {
    const { day } = game.mode;
    const today = dayOf(caller.at);
    const yesterday = buttonsFor('daily')('yesterday', say('button-yesterday'));
    const share = buttonsFor('game', game.id)('share', say('button-share'), ButtonStyle.Primary);
    return gameView(game, say, moment, {
      title: say('daily-title', { date: datePhrase(day) }),
      hidesPar: game.status === 'playing',
      status: game.maze.puzzle && game.status === 'won' ? describeSolved(game, say) : undefined,
      intro:
        day === today
          ? [say('daily-terms'), aside(game.maze.puzzle && say('daily-terms-of-puzzle'))]
          : [],
      quitQuestion: say('daily-quit-question'),
      note: lines(
        game.status === 'lost' && say(describePar(game.maze)),
        describeStanding(say, day, today, await services.dailies.resultOf(game)),
      ),
      tools: [yesterday],
      rowsWhenOver: () => [row(share, yesterday)],
    });
  },
};

/** The usual words would show stars, which a daily does not earn. */
function describeSolved({ maze, steps }: DailyGame, say: Say): string {
  return lines(
    `🎉 **${say('won')}**`,
    say('score-of-puzzle', { moves: steps, par: describePar(maze) }),
    steps === parOf(maze) && say('none-wasted'),
  );
}

/** The line under a daily, if there is something to say. It has a result once it is finished. */
function describeStanding(say: Say, day: Day, today: Day, result?: DailyResult) {
  const streak =
    result?.outcome === 'won' ? `${say('daily-streak-sentence', { days: result.streak })} ` : '';
  if (day === today) {
    return result && streak + say('daily-next', { time: ((day + 1) * DAY_MS) / 1000 });
  }
  return streak ? streak + say('daily-is-old') : `${say('daily-unranked')} ${say('daily-is-old')}`;
}
