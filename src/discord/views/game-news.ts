import type { SavedGame } from '../../domain/saved.js';
import { legalMoves, type Stumble } from '../../engine/game/game.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { newsOf } from '../../engine/puzzles/news.js';
import type { Happened } from '../../sessions/games/actions.js';
import type { Say } from '../../words/say.js';

/** The one thing most worth saying of a game in play. With no news, that is a mode's `note`. */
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
  // Two of these together would wrap on a phone at some presses, and not at others.
  return note || describeMover(game, say) || describeWays(game, say);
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

export function describeMover({ isPersonal, isSolo, ownerId, lastMoverId }: SavedGame, say: Say) {
  if (isPersonal) return undefined;
  if (isSolo && ownerId) return say('mover-solo', { id: ownerId });
  return lastMoverId ? say('mover-named', { id: lastMoverId }) : undefined;
}
