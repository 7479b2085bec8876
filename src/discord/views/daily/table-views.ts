import { currentStreak, POINTS } from '../../../domain/daily/result.js';
import { type Phrase, phrase } from '../../../engine/phrase.js';
import type { Leaderboard, Recap, Week } from '../../../sessions/daily/leaderboard.js';
import type { Say } from '../../../words/say.js';
import type { View } from '../../wire/view.js';
import { aside, datePhrase, lines, mention } from '../parts.js';
import { entryLine, playTheDaily, resultPhrase, scorePhrase } from './parts.js';

const MEDALS = ['👑', '🥈', '🥉'];

export function leaderboardView(table: Leaderboard, askerId: string, say: Say): View {
  const { period, unit, best, total, streaks = [] } = table;
  const content = lines(
    `🏆 **${say(titleOfTable(table))}**`,
    aside(unit === 'points' && say('leaderboard-points-rule', POINTS)),
    // Not a numbered list, which Discord would renumber where places are shared.
    ...best.map((entry) => `**#${entry.place}** ${entryLine(entry, unit, say)}`),
    total === 0 &&
      (period === 'yesterday' ? say('leaderboard-empty-past') : say('leaderboard-empty')),
    total > best.length && say('leaderboard-more', { more: total - best.length }),
    say(describeAsker(table, askerId)),
    streaks.length > 0 && `\n${say('leaderboard-streaks')}`,
    ...streaks.map(
      ({ personId, score }) => `${mention(personId)} · ${say('day-count', { days: score })}`,
    ),
  );
  return { content, rows: playTheDaily(say) };
}

export function recapView({ day, unit, best, played, streak }: Recap, say: Say): View {
  const content = lines(
    say('recap-title', { date: datePhrase(day) }),
    ...best.map((entry) => `${MEDALS[entry.place - 1]} ${entryLine(entry, unit, say)}`),
    say('recap-played', { people: played }),
    streak === 0 ? say('leaderboard-empty-past') : say('recap-streak', { days: streak }),
  );
  return { content, rows: playTheDaily(say) };
}

export function weekView(week: Week, say: Say): View {
  const latest = week.find(({ result }) => result)?.result;
  const content = lines(
    say('week-title'),
    ...week.map(
      ({ day, result }) =>
        `${say(datePhrase(day))} · ${say(result ? resultPhrase(result) : phrase('result-none'))}`,
    ),
    say('daily-streak', { days: currentStreak(latest, week[0]?.day ?? 0) }),
  );
  return { content, rows: playTheDaily(say) };
}

function titleOfTable({ period, day }: Leaderboard): Phrase {
  if (period === 'all') return phrase('leaderboard-title-all');
  const date = datePhrase(day);
  return period === 'week'
    ? phrase('leaderboard-title-week', { date })
    : phrase('daily-title', { date });
}

function describeAsker({ own, unit, absence }: Leaderboard, id: string): Phrase {
  return own
    ? phrase('leaderboard-own', { id, place: own.place, score: scorePhrase(own.score, unit) })
    : phrase(`leaderboard-absent-${absence ?? 'unplaced'}`, { id });
}
