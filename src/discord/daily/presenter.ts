import { ButtonStyle } from 'discord.js';
import type { CalendarDay } from '../../domain/daily/calendar.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { parOf } from '../../engine/par.js';
import type { DailyGame } from '../../sessions/daily/dailies.js';
import type { Say } from '../../words/say.js';
import type { Presenter } from '../modes/presenter.js';
import { describePar } from '../views/game-status.js';
import { gameView } from '../views/game-view.js';
import { aside, buttonsFor, datePhrase, lines, row } from '../views/parts.js';
import { closing, dotted } from './parts.js';

export const dailyPresenter: Presenter<DailyGame> = {
  async view({ services, caller }, game, say, moment) {
    const { day } = game.mode;
    const today = await services.calendar.dayAt(caller.at);
    const isOpen = day === today.day;
    const result = await services.dailies.resultOf(game);
    const isOff = isOpen && (await services.members.exclusionOf(caller, day)) !== undefined;
    const yesterday = buttonsFor('daily')('yesterday', say('button-yesterday'));
    const share = buttonsFor('game', game.id)('share', say('button-share'), ButtonStyle.Primary);
    const terms = [say('daily-terms'), aside(game.maze.puzzle && say('daily-terms-of-puzzle'))];
    return gameView(game, say, moment, {
      title: say('daily-title', { date: datePhrase(day) }),
      hidesPar: game.status === 'playing' || (game.status === 'lost' && isOpen),
      status: game.maze.puzzle && game.status === 'won' ? describeSolved(game, say) : undefined,
      intro: isOpen ? terms : [],
      quitQuestion: say('daily-quit-question'),
      note: isOpen ? noteWhileOpen(say, today, isOff, result) : noteOnceClosed(say, game, result),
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

/** An attempt has a result once it is finished. */
function noteWhileOpen(say: Say, today: CalendarDay, isOff: boolean, result?: DailyResult): string {
  if (!result)
    return dotted(isOff && say('daily-off-briefly'), say('daily-closes', closing(today)));
  return lines(
    result.outcome === 'won'
      ? say('daily-streak', { days: result.streak })
      : say('daily-par-later'),
    isOff && say('daily-off'),
    say('daily-next', closing(today)),
  );
}

function noteOnceClosed(say: Say, { maze }: DailyGame, result?: DailyResult): string {
  if (!result) return say('daily-unranked');
  return lines(
    result.outcome === 'lost' && say(describePar(maze)),
    result.outcome === 'won' ? say('daily-streak', { days: result.streak }) : say('daily-unranked'),
    say('daily-is-old'),
  );
}
