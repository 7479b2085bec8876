import { ButtonStyle } from 'discord.js';
import type { DailyResult } from '../../domain/daily-result.js';
import { DAY_MS, type Day } from '../../domain/day.js';
import type { SavedGame } from '../../domain/saved.js';
import { reviewScene } from '../../engine/game/game-scene.js';
import { ratStepsOf } from '../../engine/par.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Review } from '../../sessions/daily/dailies.js';
import type { Leaderboard, Week } from '../../sessions/daily/leaderboard.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { describePar } from './game-status.js';
import { buttonsFor, datePhrase, lines, mention, row } from './parts.js';
import { sceneView } from './scene-view.js';

const playTheDaily = (say: Say) => [
  row(buttonsFor('daily')('play', say('button-play-daily'), ButtonStyle.Primary)),
];

/** The line under a daily, if there is something to say. It has a result once it is finished. */
export function describeStanding(
  say: Say,
  day: Day,
  today: Day,
  result?: DailyResult,
): string | undefined {
  const streak =
    result?.outcome === 'won' ? `${say('daily-streak-sentence', { days: result.streak })} ` : '';
  if (day === today)
    return result && streak + say('daily-next', { time: ((day + 1) * DAY_MS) / 1000 });
  return streak ? streak + say('daily-is-old') : `${say('daily-unranked')} ${say('daily-is-old')}`;
}

/** It gives neither the shortest route's length nor the rat's, which others must not know yet. */
export function shareView(personId: string, game: SavedGame, result: DailyResult, say: Say): View {
  const beatRat = result.outcome !== 'lost' && result.steps < (ratStepsOf(game.maze) ?? 0);
  const content = lines(
    say('share-title', { date: datePhrase(result.day) }),
    say('share-result', {
      id: personId,
      result: describeResult(result),
      rat: beatRat ? 'beaten' : 'not',
    }),
    say('daily-streak', { days: result.streak }),
  );
  return { content, rows: playTheDaily(say) };
}

export function reviewView({ day, maze, attempt }: Review, say: Say): View {
  const own = attempt ? say('review-walked', { steps: attempt.steps }) : say('review-not-played');
  return sceneView(reviewScene(maze, attempt?.walked), 'text', say, {
    above: `**${say('daily-title', { date: datePhrase(day) })}**`,
    hasKey: true,
    below: `${own} ${say(describePar(maze))}`,
  });
}

export function leaderboardView({ day, best, own, streaks }: Leaderboard, say: Say): View {
  const content = lines(
    `🏆 **${say('daily-title', { date: datePhrase(day) })}**`,
    // Not a numbered list, which Discord would renumber where places are shared.
    ...best.map(
      ({ place, personId, score }) =>
        `**#${place}** ${mention(personId)} · ${say('step-count', { steps: score })}`,
    ),
    best.length === 0 && say('leaderboard-empty'),
    own ? say('leaderboard-own', own) : say('leaderboard-no-place'),
    streaks.length > 0 && `\n${say('leaderboard-streaks')}`,
    ...streaks.map(
      ({ personId, score }) => `${mention(personId)} · ${say('day-count', { days: score })}`,
    ),
  );
  return { content, rows: playTheDaily(say) };
}

export function weekView(week: Week, say: Say): View {
  const [today, yesterday] = week;
  const content = lines(
    say('week-title'),
    ...week.map(
      ({ day, result }) =>
        `${say(datePhrase(day))} · ${say(result ? describeResult(result) : phrase('result-none'))}`,
    ),
    say('daily-streak', { days: (today?.result ?? yesterday?.result)?.streak ?? 0 }),
  );
  return { content, rows: playTheDaily(say) };
}

function describeResult({ outcome, steps }: DailyResult): Phrase {
  return phrase(`result-${outcome}`, { steps });
}
