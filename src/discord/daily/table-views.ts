import { BEST_DAYS, type Contest } from '../../domain/daily/contest.js';
import { POINTS } from '../../domain/daily/result.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Leaderboard, Week } from '../../sessions/daily/leaderboard.js';
import type { Say } from '../../words/say.js';
import { aside, datePhrase, lines } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';
import type { View } from '../wire/view.js';
import {
  closing,
  monthPhrase,
  playTheDaily,
  resultPhrase,
  scorePhrase,
  tableLines,
} from './parts.js';

export function leaderboardView(
  table: Leaderboard,
  askerId: string,
  nameOf: NameOf,
  say: Say,
): View {
  const { contest, total, streaks } = table;
  const content = lines(
    `🏆 **${say(titleOf(contest))}**`,
    aside(describeRules(table, say)),
    ...tableLines(table, nameOf, say),
    total === 0 && say(describeEmpty(table)),
    say(describeAsker(table, nameOf(askerId))),
    streaks.length > 0 && `\n${say('leaderboard-streaks')}`,
    ...streaks.map(
      ({ personId, score }) => `${nameOf(personId)} · ${say('day-count', { days: score })}`,
    ),
  );
  return { content, rows: playTheDaily(say) };
}

export function weekView({ days, streak }: Week, say: Say): View {
  const content = lines(
    say('week-title'),
    ...days.map(
      ({ day, result }) =>
        `${say(datePhrase(day))} · ${say(result ? resultPhrase(result) : phrase('result-none'))}`,
    ),
    say('daily-streak', { days: streak }),
  );
  return { content, rows: playTheDaily(say) };
}

function titleOf({ span, first }: Contest): Phrase {
  if (span === 'all') return phrase('leaderboard-title-all');
  if (span === 'month') return phrase('leaderboard-title-month', { month: monthPhrase(first) });
  const date = datePhrase(first);
  return span === 'week'
    ? phrase('leaderboard-title-week', { date })
    : phrase('daily-title', { date });
}

function describeRules({ contest: { span, last }, today }: Leaderboard, say: Say) {
  if (span === 'day') return undefined;
  const rules = [
    say('leaderboard-points-rule', { most: POINTS.atPar, least: POINTS.least }),
    span !== 'all' && say('leaderboard-best-days', { days: BEST_DAYS[span] }),
    last >= today.day && say('leaderboard-points-later', closing(today)),
  ];
  return rules.filter(Boolean).join(' ');
}

function describeEmpty({ contest: { span, last }, today }: Leaderboard): Phrase {
  if (last < today.day) return phrase('leaderboard-empty-past');
  return span === 'day' ? phrase('leaderboard-empty') : phrase('leaderboard-no-points');
}

function describeAsker({ own, unit, absence, today }: Leaderboard, name: string): Phrase {
  return own
    ? phrase('leaderboard-own', { name, place: own.place, score: scorePhrase(own.score, unit) })
    : phrase(`leaderboard-absent-${absence}`, { name, ...closing(today) });
}
