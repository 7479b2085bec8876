import { ButtonStyle } from 'discord.js';
import { cupPhaseOf, pointsFor, tableOf } from '../../domain/races/cup.js';
import { type Field, hasMoved } from '../../domain/races/field.js';
import { phaseOf, type Race, type RacerGame } from '../../domain/races/race.js';
import { standingsOf } from '../../domain/races/standings.js';
import type { SavedGame } from '../../domain/saved.js';
import { describeRules } from '../../engine/puzzles/news.js';
import type { Say } from '../../words/say.js';
import { gameView, type Moment } from '../views/game-view.js';
import { aside, buttonsFor, lines, row } from '../views/parts.js';
import type { BoardView } from '../wire/view.js';
import { medalOf, raceTitle, secondsOf, stopwatch } from './race-words.js';

/** A racer's own board. Until the race runs, it has no maze. */
export function racerView(game: RacerGame, field: Field, now: number, say: Say): BoardView {
  const { race } = field;
  const phase = phaseOf(race, now);
  if (phase === 'running' && game.status === 'playing') return racingView(game, race, say);
  const title = raceTitle(race, phase, say);
  const racer = field.racers.find(({ seat }) => seat === game.mode.seat);
  const isLate = racer?.presence === 'late' && !hasMoved(racer);
  const cup = describeCup(game, field, now, say);
  const button = buttonsFor('game', game.id);
  // For when the bot can't reach the board to tell it of a final place, or of the next round.
  const rowsWhenOver = () => [row(button('show', say('button-refresh')))];

  if ((phase === 'running' || phase === 'over') && !isLate) {
    const isOver = phase === 'over';
    const ending = isOver
      ? say(race.round ? 'cup-round-over' : 'race-over')
      : aside(say('race-ends', { time: secondsOf(race.closesAt) }));
    const status = lines(describeResult(game, field, now, say), ending, cup);
    const dressing = { title, status, isFogged: !isOver, isClosed: true, rowsWhenOver };
    return gameView(game, say, {}, dressing);
  }
  if (phase !== 'lobby' && phase !== 'countdown') {
    const content = lines(`🏁 **${title}**`, cup ?? say(`race-closed-${phase}`));
    return { content, rows: cup ? rowsWhenOver() : [], revision: game.revision };
  }
  const show = button('show', say('button-show-maze'), ButtonStyle.Primary);
  const rules = describeRules(race.maze).map((rule) => say(rule));
  return {
    content: lines(`🏁 **${title}**`, say(`racer-waiting-${phase}`), ...rules),
    rows: [row(show)],
    revision: game.revision,
  };
}

/** The board of someone who is still in the maze. It needs to know nothing of the other racers. */
export function racingView(game: RacerGame, race: Race, say: Say, moment: Moment = {}): BoardView {
  const { round } = race;
  const time = secondsOf(race.closesAt);
  return gameView(game, say, moment, {
    // A round's whole title would wrap on a phone.
    title: round
      ? say('cup-round', { round: round.number, rounds: round.courses.length })
      : raceTitle(race, 'running', say),
    note: race.hasFinisher ? say('racer-hurry', { time }) : undefined,
    isFogged: true,
    rowsWhenOver: () => [],
  });
}

/** What is left on the board of someone who left before the start. */
export function leftView({ revision }: SavedGame, say: Say): BoardView {
  return { content: say('racer-left'), revision: revision + 1 };
}

/** It never tells how long the shortest route is. */
function describeResult(game: RacerGame, field: Field, now: number, say: Say): string | undefined {
  const { race } = field;
  const { place, finish } = standingsOf(field, now).find(isAt(game)) ?? {};
  if (!place || !finish) return game.status === 'lost' ? `**${say('lost')}**` : undefined;
  const time = say('racer-time', { time: stopwatch(finish.timeMs, say) });
  if (now < race.closesAt) return lines(`🏁 **${say('racer-place-so-far', { place })}**`, time);
  const result = place === 1 ? say('won') : say('racer-place', { place });
  const points = race.round ? ` +${pointsFor(place)}` : '';
  return lines(`${place <= 3 ? medalOf(place) : '🏁'} **${result}**${points}`, time);
}

function describeCup(game: RacerGame, { race, racers }: Field, now: number, say: Say) {
  const phase = cupPhaseOf(race, now);
  if (!phase || phase === 'in-round') return undefined;
  const own = tableOf(racers).find(isAt(game));
  if (!own || own.presence === 'left') return say('racer-left');
  const standing = { place: own.rank, points: own.points };
  if (phase === 'ended') return `🏆 ${say('racer-cup-ended', standing)}`;
  return lines(`🏆 ${say('racer-cup-so-far', standing)}`, aside(say('racer-waiting-round')));
}

function isAt({ mode }: RacerGame) {
  return ({ seat }: { seat: number }) => seat === mode.seat;
}
