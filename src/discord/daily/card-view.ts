import type { DailyResult } from '../../domain/daily/result.js';
import type { SavedGame } from '../../domain/saved.js';
import { detoursOf } from '../../engine/game/detours.js';
import { ratStepsOf } from '../../engine/par.js';
import type { Say } from '../../words/say.js';
import { datePhrase, lines } from '../views/parts.js';
import type { View } from '../wire/view.js';
import { clockTime, dotted, playTheDaily, resultPhrase } from './parts.js';

const SQUARES = 8;
const BADGES = { cat: '🐱', cheese: '🧀', ice: '🧊', mix: '🧩', fog: '🌫️' };

/** Nothing on it is measured against par or the solution, which others must not know yet. */
export function cardView(name: string, game: SavedGame, result: DailyResult, say: Say): View {
  const { puzzle } = game.maze;
  const isOut = result.outcome !== 'lost';
  const beatRat = isOut && !puzzle && result.steps < (ratStepsOf(game.maze) ?? 0);
  const story = `${BADGES[puzzle?.kind ?? 'fog']} ${squaresOf(game)}${isOut ? '🏁' : '🏳️'}`;
  const content = lines(
    say('share-title', { date: datePhrase(result.day) }),
    say('share-result', {
      name,
      result: resultPhrase(result),
      rat: beatRat ? 'beaten' : 'not',
    }),
    dotted(story, result.ms && clockTime(result.ms)),
    say('daily-streak', { days: result.streak }),
  );
  return { content, rows: playTheDaily(say) };
}

/** The attempt in equal parts. A very long one has lost the first moves from its history. */
function squaresOf(game: SavedGame): string {
  const detours = detoursOf(game);
  const forgotten = game.steps - detours.length;
  const parts = Math.min(SQUARES, game.steps);
  const startOf = (part: number) =>
    Math.max(0, Math.round((part * game.steps) / parts) - forgotten);
  return Array.from({ length: parts }, (_, part) =>
    squareOf(detours.slice(startOf(part), startOf(part + 1))),
  ).join('');
}

/** Each has its own shape, for those who can't tell the colours apart. */
function squareOf(detours: readonly boolean[]): string {
  if (detours.length === 0) return '➖';
  if (detours.every(Boolean)) return '🔴';
  return detours.some(Boolean) ? '🔶' : '🟩';
}
