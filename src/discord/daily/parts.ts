import { ButtonStyle } from 'discord.js';
import type { CalendarDay } from '../../domain/daily/calendar.js';
import type { Unit } from '../../domain/daily/daily.js';
import type { Placed, Ranking } from '../../domain/daily/ranking.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { type Day, dateOf } from '../../domain/day.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Say } from '../../words/say.js';
import { buttonsFor, row } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';
import type { Button, Row } from '../wire/view.js';

export function playButton(label: string, day?: Day): Button {
  return buttonsFor('daily', '', day)('play', label, ButtonStyle.Primary);
}

export function playTheDaily(say: Say, day?: Day): Row[] {
  return [row(playButton(say('button-play-daily'), day))];
}

/** The argument of a sentence that says when the day closes, in the reader's own time. */
export function closing({ closesAt }: CalendarDay): { time: number } {
  return { time: closesAt / 1000 };
}

export function monthPhrase(day: Day): Phrase {
  const [year = '', month = ''] = dateOf(day).split('-');
  return phrase('month', { year, month });
}

export function scorePhrase(score: number, unit: Unit | 'points'): Phrase {
  if (unit === 'points') return phrase('point-count', { points: score });
  return unit === 'moves'
    ? phrase('move-count', { moves: score })
    : phrase('step-count', { steps: score });
}

export function resultPhrase({ outcome, steps, unit }: DailyResult): Phrase {
  return phrase(`result-${outcome}`, { score: scorePhrase(steps, unit) });
}

/** As in 3:07, or 1:03:07. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutesAndSeconds = new Date(1000 * seconds).toISOString().slice(14, 19);
  return seconds < 3600
    ? minutesAndSeconds.replace(/^0/, '')
    : `${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
}

/** A line of a table, without its place. */
export function entryLine(
  { personId, score, ms }: Placed,
  unit: Unit | 'points',
  nameOf: NameOf,
  say: Say,
) {
  return dotted(nameOf(personId), say(scorePhrase(score, unit)), ms && clockTime(ms));
}

/** Not a numbered list, which Discord would renumber where places are shared. */
export function tableLines(
  { best, total, unit }: Ranking & { unit: Unit | 'points' },
  nameOf: NameOf,
  say: Say,
) {
  return [
    ...best.map((entry) => `**#${entry.place}** ${entryLine(entry, unit, nameOf, say)}`),
    total > best.length && say('leaderboard-more', { more: total - best.length }),
  ];
}

export function dotted(...parts: (string | 0 | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
