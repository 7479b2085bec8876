import { ButtonStyle } from 'discord.js';
import { phaseOf, type Race, timeOf } from '../../domain/races/race.js';
import type { SavedGame } from '../../domain/saved.js';
import { describeRules } from '../../engine/puzzles/news.js';
import type { Say } from '../../words/say.js';
import { gameView, type Moment } from '../views/game-view.js';
import { buttonsFor, lines, row } from '../views/parts.js';
import type { BoardView } from '../wire/view.js';
import { raceTitle, stopwatch } from './race-view.js';

/** A racer's own board. Until the race runs, it has no maze. */
export function racerView(
  game: SavedGame,
  race: Race,
  now: number,
  say: Say,
  moment: Moment = {},
): BoardView {
  const phase = phaseOf(race, now);
  const title = raceTitle(race, phase, say);
  if (phase !== 'running' && phase !== 'over') {
    const show = buttonsFor('game', game.id)('show', say('button-show-maze'), ButtonStyle.Primary);
    const rules = describeRules(race.maze).map((rule) => say(rule));
    const isWaiting = phase === 'lobby' || phase === 'countdown';
    const news = isWaiting
      ? lines(say(`racer-waiting-${phase}`), ...rules)
      : say(`race-closed-${phase}`);
    return {
      content: lines(`🏁 **${title}**`, news),
      rows: isWaiting ? [row(show)] : [],
      revision: game.revision,
    };
  }
  const isOver = phase === 'over';
  return gameView(game, say, moment, {
    title,
    isFogged: !isOver,
    isClosed: isOver,
    status: statusOf(game, race, isOver, say),
    rowsWhenOver: () => [],
  });
}

/** Until the race is over, a win does not tell how long the shortest route is. */
function statusOf(game: SavedGame, race: Race, isOver: boolean, say: Say): string | undefined {
  const over = isOver && `**${say('race-over')}**`;
  const timeMs = timeOf(race, game);
  if (timeMs !== undefined) {
    return lines(`🎉 **${say('won')}**`, say('racer-time', { time: stopwatch(timeMs) }), over);
  }
  return game.status === 'playing' ? over || undefined : lines(`**${say('lost')}**`, over);
}
