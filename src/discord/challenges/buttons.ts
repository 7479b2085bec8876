import { canBeChallenge } from '../../domain/challenges/challenge.js';
import type { SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { LAPSED } from '../../sessions/challenges/challenges.js';
import type { SeenCard } from '../../storage/challenges/challenge-store.js';
import { when } from '../buttons/game.js';
import { bringBackOnce, once } from '../buttons/once.js';
import { bringBack } from '../opening/open-game.js';
import { post, redraw } from '../opening/post.js';
import { type Handled, NOT_POSTED, type Press, type PressHandlers } from '../request.js';
import { redrawCard, viewOfCard } from './cards.js';

export const CHALLENGE_BUTTONS: PressHandlers = {
  // Only one person's second tap is ignored. Anyone else is told why theirs did nothing.
  set: when(canBeChallenge, (press, game) =>
    once(setChallenge)({ ...press, detail: press.caller.id }, game),
  ),

  take: takeItOn,

  again: once(async (press) => {
    const problem = await bringBack(press, await tryFor(press));
    await redrawCard(press, press.id);
    return problem;
  }),
};

async function setChallenge(press: Press, game: SavedGame): Handled {
  const { services, caller, say } = press;
  const posted = await services.challenges.set(game, caller, async (card) =>
    post(press, await viewOfCard(services, card), false),
  );
  if (!posted || posted instanceof Problem) return posted ?? NOT_POSTED;
  if (posted.isPrivate) {
    await redraw(services, posted.boardId, { content: say('challenge-kept-private'), revision: 1 });
  }
  return undefined;
}

/** The press redraws the card and renews its token, and the board follows. */
async function takeItOn(press: Press): Handled {
  const { services, caller, reply, board } = press;
  const game = await tryFor(press, { boardId: board.id, hasPicture: board.attachments.length > 0 });
  const card = await services.challenges.cardOf(press.id, caller.at);
  if (!card) return LAPSED;
  const view = await viewOfCard(services, card);
  const drawing = services.boards.writerOf(board.id).answer(reply, view);
  // If the card's writer is busy, the board must not become the answer whose token it is given.
  await reply.acknowledge();
  const problem = await bringBackOnce(press, game);
  await drawing;
  return problem;
}

async function tryFor({ services, caller, id }: Press, pressed?: SeenCard) {
  const challenge = await services.challenges.load(id, caller.at, pressed);
  return challenge instanceof Problem ? challenge : services.tries.take(challenge, caller);
}
