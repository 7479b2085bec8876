import type { SavedGame } from '../../domain/saved.js';
import { legalMoves, type Stumble } from '../../engine/game/game.js';
import { phrase } from '../../engine/phrase.js';
import { newsOf } from '../../engine/puzzles/news.js';
import type { Happened } from '../../sessions/games/actions.js';
import type { Say } from '../../words/say.js';
import { firstThatFits } from '../../words/width.js';
import { ARROWS } from './game-rows.js';

/** The one thing most worth saying of a game in play. With no news, that is a mode's `note`. */
export function describeNews(
  game: SavedGame,
  { notice, stumble }: Happened,
  say: Say,
  note?: string,
): string {
  const news = notice ? [notice] : newsOf(game);
  const wordings = stumble ? tellStumble(stumble, say) : tellNews(news.map((each) => say(each)));
  // Read aloud, a board has no height to keep.
  const told = game.look === 'words' ? wordings[0] : firstThatFits(wordings);
  // Two of these together would wrap on a phone at some presses, and not at others.
  return told || note || describeMover(game, say) || describeWays(game, say);
}

/** Ever shorter wordings. The latest news is the last to go. */
function tellNews(news: readonly string[]): string[] {
  return news.flatMap((_, skipped) => {
    const latest = news.slice(skipped).join(' ');
    return [`**${latest}**`, latest];
  });
}

/** Whoever typed moves must hear which one failed, however long that takes to say. */
function tellStumble({ move, number, total }: Stumble, say: Say): string[] {
  const args = { way: phrase(`move-${move}`), number, total };
  if (total > 1) return [say('stumble-typed', args)];
  return [say('stumble', args), ...tellNews([say('illegal-move')])];
}

function describeWays(game: SavedGame, say: Say): string {
  const ways = legalMoves(game).filter((move) => move !== 'wait');
  if (ways.length === 0) return say('ways-none');
  const inWords = ways.map((way) => say(`move-${way}`)).join(say('ways-separator'));
  const inArrows = ways.map((way) => ARROWS[way]).join(' ');
  return firstThatFits([inWords, inArrows].map((open) => say('ways-open', { ways: open })));
}

export function describeMover({ isPersonal, isSolo, ownerId, lastMoverId }: SavedGame, say: Say) {
  if (isPersonal) return undefined;
  if (isSolo && ownerId) return say('mover-solo', { id: ownerId });
  return lastMoverId ? say('mover-named', { id: lastMoverId }) : undefined;
}
