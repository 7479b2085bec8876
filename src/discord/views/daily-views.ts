import { ButtonStyle } from 'discord.js';
import { DAY_MS, type Day, dateOf } from '../../domain/day.js';
import { reviewScene } from '../../engine/game/game-scene.js';
import { ratStepsOf } from '../../engine/par.js';
import { count } from '../../host-words.js';
import { codeBlock, drawText } from '../../looks/text.js';
import type { Review } from '../../sessions/dailies.js';
import type { Leaderboard, Week } from '../../sessions/leaderboard.js';
import type { StoredGame } from '../../storage/game-store.js';
import type { Result } from '../../storage/result-store.js';
import type { View } from '../wire/view.js';
import { aside, buttonsFor, describePar, lines, mention, row } from './parts.js';

const PLAY_THE_DAILY = [row(buttonsFor('daily')('play', 'Play the daily', ButtonStyle.Primary))];

/** The line under a daily, if there is something to say. It has a result once it is finished. */
export function describeStanding(day: Day, today: Day, result?: Result): string | undefined {
  const streak = result?.outcome === 'won' ? `🔥 Streak: ${count(result.streak, 'day')}. ` : '';
  if (day === today)
    return result && `${streak}The next daily opens <t:${((day + 1) * DAY_MS) / 1000}:R>.`;
  return `${streak || 'Its day is over, so this is not ranked. '}\`/daily\` has today's maze.`;
}

/** It gives neither the shortest route's length nor the rat's, which others must not know yet. */
export function shareView(personId: string, game: StoredGame, result: Result): View {
  const beatRat = result.outcome !== 'lost' && result.steps < (ratStepsOf(game.maze) ?? 0);
  const content = lines(
    `🐀 **Maze Rat daily ${dateOf(result.day)}**`,
    `${mention(personId)} ${describeResult(result)}${beatRat ? ', and beat the rat' : ''}.`,
    `🔥 Streak: ${count(result.streak, 'day')}`,
  );
  return { content, rows: PLAY_THE_DAILY };
}

export function reviewView({ day, maze, attempt }: Review): View {
  const own = attempt ? `You walked ${count(attempt.steps, 'step')}.` : 'You did not play it.';
  const content = lines(
    `**Daily ${dateOf(day)}**`,
    codeBlock(drawText(reviewScene(maze, attempt?.walked))),
    aside(`\`*\` a shortest route${attempt ? ' · `.` your trail · `o` both' : ''}`),
    `${own} ${describePar(maze)}`,
  );
  return { content };
}

export function leaderboardView({ day, best, own, streaks }: Leaderboard): View {
  const content = lines(
    `🏆 **Daily ${dateOf(day)}**`,
    // Not a numbered list, which Discord would renumber where places are shared.
    ...best.map(
      ({ place, personId, score }) =>
        `**#${place}** ${mention(personId)} · ${count(score, 'step')}`,
    ),
    best.length === 0 && 'Nobody here has won it yet.',
    own
      ? `Your place: #${own.place}, with ${count(own.steps, 'step')}.`
      : 'You have no place here today. Use `/daily` here, and win it, to get one.',
    streaks.length > 0 && '\n🔥 **Longest streaks**',
    ...streaks.map(({ personId, score }) => `${mention(personId)} · ${count(score, 'day')}`),
  );
  return { content, rows: PLAY_THE_DAILY };
}

export function weekView(week: Week): View {
  const [today, yesterday] = week;
  const streak = (today?.result ?? yesterday?.result)?.streak ?? 0;
  const content = lines(
    '🏆 **Your last week**',
    ...week.map(
      ({ day, result }) => `${dateOf(day)} · ${result ? describeResult(result) : 'no result'}`,
    ),
    `🔥 Streak: ${count(streak, 'day')}`,
  );
  return { content, rows: PLAY_THE_DAILY };
}

function describeResult({ outcome, steps }: Result): string {
  const taken = count(steps, 'step');
  if (outcome === 'lost') return `gave up after ${taken}`;
  return outcome === 'won' ? `won in ${taken}` : `won in ${taken}, too late to be ranked`;
}
