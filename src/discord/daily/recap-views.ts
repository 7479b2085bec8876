import type { Champions } from '../../domain/daily/ranking.js';
import { phrase } from '../../engine/phrase.js';
import type { Progress, Recap, Yesterday } from '../../sessions/daily/recaps.js';
import type { Say } from '../../words/say.js';
import { datePhrase, lines } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';
import type { View } from '../wire/view.js';
import { closing, entryLine, playTheDaily, scorePhrase, tableLines } from './parts.js';

const MEDALS = ['👑', '🥈', '🥉'];

/** Everyone whom a recap names, or with today's progress a post. */
export function peopleIn({ yesterday, champions }: Recap, progress?: Progress): string[] {
  const placed = [...(yesterday?.podium ?? []), ...(progress?.best ?? [])];
  return [
    ...placed.map(({ personId }) => personId),
    ...champions.flatMap((each) => each.personIds),
  ];
}

export function recapView(recap: Recap, nameOf: NameOf, say: Say): View {
  return { content: sectionsOf(recap, nameOf, say).join('\n\n'), rows: playTheDaily(say) };
}

/** The one message of the day in a server's channel. Its button carries its day, to know it by. */
export function postView(recap: Recap, progress: Progress, nameOf: NameOf, say: Say): View {
  const { today, total, quitters } = progress;
  const sofar = lines(
    say('post-title', { date: datePhrase(today.day), ...closing(today) }),
    ...tableLines(progress, nameOf, say),
    quitters > 0 && say('post-quitters', { people: quitters }),
    total + quitters === 0 && say('post-nobody'),
  );
  const content = [...sectionsOf(recap, nameOf, say), sofar].join('\n\n');
  return { content, rows: playTheDaily(say, today.day) };
}

function sectionsOf({ yesterday, champions }: Recap, nameOf: NameOf, say: Say): string[] {
  return [
    lines(...champions.map((each) => describeChampions(each, nameOf, say))),
    yesterday ? describeYesterday(yesterday, nameOf, say) : '',
  ].filter(Boolean);
}

function describeChampions(
  { contest, personIds, total, points }: Champions,
  nameOf: NameOf,
  say: Say,
) {
  const others = total - personIds.length;
  const names = [
    ...personIds.map(nameOf),
    ...(others > 0 ? [phrase('champion-others', { others })] : []),
  ];
  return say(`champion-of-${contest.span}`, {
    names,
    crown: total > 1 ? 'shared' : 'sole',
    score: scorePhrase(points, 'points'),
  });
}

function describeYesterday(yesterday: Yesterday, nameOf: NameOf, say: Say): string {
  const { day, unit, podium, alsoOnPodium, played, streak } = yesterday;
  return lines(
    say('recap-title', { date: datePhrase(day) }),
    ...podium.map((entry) => `${MEDALS[entry.place - 1]} ${entryLine(entry, unit, nameOf, say)}`),
    alsoOnPodium > 0 && say('leaderboard-more', { more: alsoOnPodium }),
    say('recap-played', { people: played }),
    streak === 0 ? say('leaderboard-empty-past') : say('recap-streak', { days: streak }),
  );
}
