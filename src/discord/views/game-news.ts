import type { SavedGame } from '../../domain/saved.js';
import { legalMoves, type Stumble } from '../../engine/game/game.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { newsOf } from '../../engine/puzzles/news.js';
import type { Happened } from '../../sessions/games/actions.js';
import type { Say } from '../../words/say.js';

/** The one thing most worth saying of a game in play. `note` goes with news that is routine. */
export function describeNews(
  game: SavedGame,
  { notice, stumble }: Happened,
  say: Say,
  note?: string,
): string {
  if (notice) return `**${say(notice)}**`;
  if (stumble) return say(describeStumble(stumble));
  const news = newsOf(game).map((each) => say(each));
  if (news.length > 0) return `**${news.join(' ')}**`;
  const mover = describeMover(game);
  return [describeWays(game, say), mover && say(mover), note].filter(Boolean).join(' · ');
}

function describeStumble({ move, number, total }: Stumble): Phrase {
  const args = { way: phrase(`move-${move}`), number, total };
  return total === 1 ? phrase('stumble', args) : phrase('stumble-typed', args);
}

function describeWays(game: SavedGame, say: Say): string {
  const ways = legalMoves(game).filter((move) => move !== 'wait');
  const open = ways.map((way) => say(`move-${way}`)).join(say('ways-separator'));
  return open ? say('ways-open', { ways: open }) : say('ways-none');
}

function describeMover({ isPersonal, isSolo, ownerId, lastMoverId }: SavedGame) {
  if (isPersonal) return undefined;
  if (isSolo && ownerId) return phrase('mover-solo', { id: ownerId });
  return lastMoverId && phrase('mover-named', { id: lastMoverId });
}
