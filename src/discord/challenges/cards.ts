import { type Card, venueOf } from '../../domain/challenges/challenge.js';
import { sayIn } from '../../words/languages.js';
import { namesIn } from '../names.js';
import { redraw } from '../opening/post.js';
import type { Request } from '../request.js';
import type { Services } from '../services.js';
import { TOKEN_LIFE_MS } from '../wire/policy.js';
import type { BoardView } from '../wire/view.js';
import { cardView } from './card-view.js';

/** It asks nothing of the caller, who may be in another server. */
export async function viewOfCard({ names, choices }: Services, card: Card): Promise<BoardView> {
  const { setterId, best, guildId } = card;
  const personIds = [...(setterId ? [setterId] : []), ...best.map(({ personId }) => personId)];
  const nameOf = await namesIn(names, venueOf(card), personIds);
  const { language } = await choices.settingsOf(guildId ?? undefined);
  return cardView(card, nameOf, sayIn(language ?? card.language));
}

/** This works while a token for the card lives. After that, it learns when it is pressed. */
export async function redrawCard({ services, caller }: Request, id: string): Promise<void> {
  const card = await services.challenges.cardOf(id, caller.at);
  if (card) await redraw(services, card.boardId, await viewOfCard(services, card));
}

/** Call it before the caller is erased, and what it gives afterwards. */
export async function prepareToLeaveCards(request: Request): Promise<() => Promise<unknown>> {
  const { services, caller } = request;
  const ids = await services.challenges.idsNaming(caller.id, caller.at - TOKEN_LIFE_MS);
  return () => Promise.all(ids.map((id) => redrawCard(request, id)));
}
