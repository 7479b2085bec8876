import { isInMode } from '../../domain/mode.js';
import { Problem } from '../../engine/phrase.js';
import type { Recap } from '../../sessions/daily/recaps.js';
import { sayIn } from '../../words/languages.js';
import { languageOfMessage } from '../locales.js';
import { namesIn } from '../names.js';
import { bringBack } from '../opening/open-game.js';
import type { Handled, Request } from '../request.js';
import { isEphemeral } from '../wire/outbox.js';
import { peopleIn, recapView } from './recap-views.js';

export async function openDaily(request: Request): Handled {
  const { caller } = request;
  const { dailies, members, announcements, log } = request.services;
  const game = await dailies.attemptOf(caller);
  if (game instanceof Problem) return game;
  if (isInMode(game, 'daily')) await members.join(caller, game.mode.day);
  const problem = await bringBack(request, game);
  if (problem) return problem;
  // A fault that reached the router would take the person's board down with it.
  await announcements
    .recap(caller, (recap) => postRecap(request, recap))
    .catch((err: unknown) => log.warn({ err }, 'A recap was left for the next /daily'));
  return undefined;
}

/** Not through `reply`, which would apologise to someone who did not ask for a recap. */
async function postRecap({ services, reply, caller }: Request, recap: Recap): Promise<boolean> {
  const nameOf = await namesIn(services.names, caller.guildId, peopleIn(recap));
  const view = recapView(recap, nameOf, sayIn(languageOfMessage(caller, false)));
  const outcome = await services.api.followUp(reply.original.token, view);
  if (outcome.kind === 'done') return !isEphemeral(outcome.value);
  // With no status, it is the reply that was lost, and the message is most likely up.
  return outcome.kind === 'failed' && !outcome.status;
}
