import type { ChallengeRecord } from '../../domain/challenges/challenge.js';
import { type DailyStats, SPREAD_BANDS } from '../../domain/daily/stats.js';
import type { Progress } from '../../domain/journey/progress.js';
import { PUZZLE_KINDS } from '../../engine/maze/maze.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { LEVELS } from '../../engine/puzzles/levels.js';
import { puzzleRecipe } from '../../engine/puzzles/recipes.js';
import type { RaceRecord } from '../../sessions/races/fields.js';
import type { Say } from '../../words/say.js';
import { describeTotal } from '../journey/words.js';
import type { View } from '../wire/view.js';
import { lines } from './parts.js';

const BAR_LENGTH = 8;

export interface Stats {
  readonly dailies: DailyStats;
  readonly journey: Progress;
  readonly stars: readonly { recipe: string; solved: number; stars: number }[];
  readonly races: RaceRecord;
  readonly challenges: ChallengeRecord;
}

export function statsView({ dailies, journey, stars, races, challenges }: Stats, say: Say): View {
  const sections = [
    lines(say('stats-daily-title'), describeDailies(dailies, say)),
    lines(say('journey-map-title'), say(describeTotal(journey))),
    lines(say('stats-puzzles-title'), describeStars(stars, say) || say('stats-puzzles-none')),
    lines(
      say('stats-races-title'),
      races.raced ? say('stats-races', { ...races }) : say('stats-races-none'),
      races.cups > 0 && say('stats-cups', { ...races }),
    ),
    lines(
      say('stats-challenges-title'),
      challenges.set + challenges.won > 0
        ? say('stats-challenges', { ...challenges })
        : say('stats-challenges-none'),
    ),
  ];
  return { content: sections.join('\n\n') };
}

function describeDailies(
  { played, won, streak, bestStreak, spread, crowns }: DailyStats,
  say: Say,
): string {
  if (played === 0) return say('stats-daily-none');
  const summary = lines(
    say('stats-daily', { played, won, streak, best: bestStreak }),
    say('stats-crowns', crowns),
  );
  const most = Math.max(...spread);
  if (most === 0) return summary;
  const bars = spread.map((wins, band) => {
    const bar = '█'.repeat(Math.ceil((BAR_LENGTH * wins) / most)).padEnd(BAR_LENGTH, '░');
    return `\`${bar} ${String(wins).padStart(String(most).length)}\` ${say(nameOfBand(band))}`;
  });
  return lines(summary, say('stats-spread'), ...bars);
}

function nameOfBand(band: number): Phrase {
  const [above = 0, percent = 0] = [SPREAD_BANDS[band - 1], SPREAD_BANDS[band]];
  if (percent === 0) return phrase('spread-at-par');
  return Number.isFinite(percent)
    ? phrase('spread-within', { percent })
    : phrase('spread-beyond', { percent: above });
}

function describeStars(totals: Stats['stars'], say: Say): string {
  const kinds = PUZZLE_KINDS.map((kind) => {
    const levels = LEVELS.flatMap((level) => {
      const total = totals.find(({ recipe }) => recipe === puzzleRecipe(kind, level).name);
      return total
        ? say('stats-level', { ...total, level: phrase('choice-level', { level }) })
        : [];
    });
    return levels.length > 0 && [`**${say('choice-kind', { kind })}**`, ...levels].join(' · ');
  });
  return lines(...kinds);
}
