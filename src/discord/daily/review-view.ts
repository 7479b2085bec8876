import { ButtonStyle } from 'discord.js';
import { unitOf } from '../../domain/daily/daily.js';
import type { SavedGame } from '../../domain/saved.js';
import { reviewScene, tilesOfLine } from '../../engine/game/game-scene.js';
import { retrace } from '../../engine/game/history.js';
import type { Tile } from '../../engine/maze/maze.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { rulesOf } from '../../engine/rules/index.js';
import type { Move } from '../../engine/rules/rules.js';
import type { Review } from '../../sessions/daily/reviews.js';
import type { Say } from '../../words/say.js';
import { describePar } from '../views/game-status.js';
import { buttonsFor, datePhrase, lines, row } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';
import { sceneView } from '../views/scene-view.js';
import type { View } from '../wire/view.js';
import { clockTime, scorePhrase } from './parts.js';

const SIGNS: Record<Move, string> = { up: '↑', down: '↓', left: '←', right: '→', wait: '•' };

export function reviewView(review: Review, nameOf: NameOf, say: Say, isInWords: boolean): View {
  const { day, maze, attempt } = review;
  const { isOwn, route, line } = routeToShow(review);
  const winner = describeWinner(review, nameOf);
  // A puzzle's trail is only its last press, and a route crosses itself, so its moves are spelt out.
  const trail = isOwn || maze.puzzle ? undefined : attempt?.walked;
  const view = sceneView(reviewScene(maze, trail, route), isInWords ? 'words' : 'text', say, {
    above: `**${say('daily-title', { date: datePhrase(day) })}**`,
    hasKey: true,
    below: lines(
      `${say(describeEffort(review))} ${say(describePar(maze))}`,
      isOwn && say('review-own-route'),
      line && say(isInWords ? readOut(line, say) : spell(line)),
      describeOutcome(review)
        .map((sentence) => say(sentence))
        .join(' '),
      winner && say(winner),
    ),
  });
  const play = buttonsFor('daily', '', day)(
    'past',
    say('button-play-unranked'),
    ButtonStyle.Primary,
  );
  return { ...view, rows: [row(play)] };
}

/** The person's own route if it was a shortest one, since any other would look like a correction. */
function routeToShow({ maze, attempt, bestLine }: Review) {
  const won = attempt?.status === 'won' ? attempt : undefined;
  if (!maze.puzzle) {
    const isOwn = won?.steps === bestLine.length;
    return { isOwn, route: isOwn ? tilesWalked(won) : tilesOfLine(maze, bestLine) };
  }
  const own = won && movesThatStood(won);
  const isOwn = own?.length === bestLine.length;
  const line = isOwn ? own : bestLine;
  return { isOwn, line, route: tilesOfLine(maze, line) };
}

/** Undefined if the attempt was so long that the first of them have left its history. */
function movesThatStood({ maze, history }: SavedGame): Move[] | undefined {
  const rules = rulesOf(maze);
  const { line } = retrace(maze, history);
  const isWhole = line[0] && rules.key(maze, line[0].from) === rules.key(maze, rules.start(maze));
  return isWhole ? line.flatMap(({ action }) => action) : undefined;
}

function tilesWalked({ maze, walked }: SavedGame): Tile[] {
  return [...maze.kinds.keys()].filter((tile) => walked.has(tile));
}

function spell(line: readonly Move[]): Phrase {
  // In fives, so that a phone can wrap it and an eye can keep its place.
  const moves = line.map((move, index) => SIGNS[move] + (index % 5 === 4 ? ' ' : '')).join('');
  return line.includes('wait')
    ? phrase('review-line-waits', { moves, wait: SIGNS.wait })
    : phrase('review-line', { moves });
}

function readOut(line: readonly Move[], say: Say): Phrase {
  const moves = line.map((move) => say(`move-${move}`)).join(say('ways-separator'));
  return phrase('review-line', { moves });
}

function describeEffort({ maze, attempt }: Review): Phrase {
  if (!attempt) return phrase('review-not-played');
  return maze.puzzle
    ? phrase('review-moved', { moves: attempt.steps })
    : phrase('review-walked', { steps: attempt.steps });
}

function describeOutcome({ attempt, result, ranking }: Review): Phrase[] {
  if (!attempt) return [];
  if (result?.outcome === 'late') return [phrase('review-late')];
  if (result?.outcome !== 'won') return [phrase('review-lost')];
  return [
    ...(result.ms ? [phrase('review-won', { time: clockTime(result.ms) })] : []),
    phrase('review-points', { points: result.points }),
    ...(ranking?.own ? [phrase('review-place', { place: ranking.own.place })] : []),
  ];
}

function describeWinner({ recipe, ranking, winners }: Review, nameOf: NameOf): Phrase | undefined {
  const [winner] = ranking?.best ?? [];
  if (!winner) return ranking && phrase('leaderboard-empty-past');
  // The one who came first has been forgotten.
  if (winner.place > 1) return undefined;
  const score = scorePhrase(winner.score, unitOf(recipe));
  const others = winners > 1 ? [phrase('champion-others', { others: winners - 1 })] : [];
  const names = [nameOf(winner.personId), ...others];
  return phrase('review-winner', { names, crown: winners > 1 ? 'shared' : 'sole', score });
}
