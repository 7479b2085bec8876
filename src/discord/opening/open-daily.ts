import type { Recap } from '../../sessions/daily/leaderboard.js';
import { sayIn } from '../../words/languages.js';
import { languageOfMessage } from '../locales.js';
import type { Handled, Request } from '../request.js';
import { recapView } from '../views/daily/table-views.js';
import { isEphemeral } from '../wire/outbox.js';
import { bringBack } from './open-game.js';

export async function openDaily(request: Request): Handled {
  const { caller } = request;
  const { dailies, announcements, log } = request.services;
  const problem = await bringBack(request, await dailies.attemptOf(caller));
  if (problem) return problem;
  // A fault that reached the router would take the person's board down with it.
  await announcements
    .recap(caller, (recap) => postRecap(request, recap))
    .catch((err: unknown) => log.warn({ err }, 'A recap was left for the next /daily'));
  return undefined;
}

/** Not through `reply`, which would apologise to someone who did not ask for a recap. */
async function postRecap({ services, reply, caller }: Request, recap: Recap): Promise<boolean> {
  const view = recapView(recap, sayIn(languageOfMessage(caller, false)));
  const outcome = await services.api.followUp(reply.original.token, view);
  if (outcome.kind === 'done') return !isEphemeral(outcome.value);
  // With no status, it is the reply that was lost, and the message is most likely up.
  return outcome.kind === 'failed' && !outcome.status;
}
