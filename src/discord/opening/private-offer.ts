import type { Problem } from '../../engine/phrase.js';
import type { Denial } from '../../sessions/permission.js';
import { Offer, type Request } from '../request.js';
import { buttonsFor, row } from '../views/parts.js';

/** The buttons that do in private what was denied in public. Each names a game or a run to copy. */
const ALTERNATIVES = {
  play: { subject: 'game', action: 'own', label: 'button-play-privately' },
  watch: { subject: 'run', action: 'replay', label: 'button-watch-privately' },
  compare: { subject: 'run', action: 'compare', label: 'button-watch-privately' },
};

/** The offer is a private message, so a board that its button opens is private too. */
export async function offerPrivately(
  { say }: Request,
  denial: Denial,
  alternative: keyof typeof ALTERNATIVES,
  original: () => Promise<{ readonly id: string }> | { readonly id: string },
): Promise<Problem> {
  // In fog a private look is denied too, so there is nothing to offer.
  if (denial.act === 'spoil-fog') return denial;
  const { subject, action, label } = ALTERNATIVES[alternative];
  const button = buttonsFor(subject, (await original()).id)(action, say(label));
  return new Offer(denial, { content: say(denial), rows: [row(button)] });
}
