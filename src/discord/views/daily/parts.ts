import { ButtonStyle } from 'discord.js';
import type { Unit } from '../../../domain/daily/daily.js';
import type { Placed } from '../../../domain/daily/ranking.js';
import type { DailyResult } from '../../../domain/daily/result.js';
import { type Phrase, phrase } from '../../../engine/phrase.js';
import type { Say } from '../../../words/say.js';
import type { Row } from '../../wire/view.js';
import { buttonsFor, mention, row } from '../parts.js';

export function playTheDaily(say: Say): Row[] {
  return [row(buttonsFor('daily')('play', say('button-play-daily'), ButtonStyle.Primary))];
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
export function entryLine({ personId, score, ms }: Placed, unit: Unit | 'points', say: Say) {
  return dotted(mention(personId), say(scorePhrase(score, unit)), ms && clockTime(ms));
}

export function dotted(...parts: (string | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
