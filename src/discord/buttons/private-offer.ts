import { phrase } from '../../engine/phrase.js';
import { Denial } from '../../sessions/permission.js';
import { Offer, type PressHandler } from '../request.js';
import { buttonsFor, row } from '../views/parts.js';

/** The button that does in private what was denied in public. */
interface Alternative {
  readonly action: string;
  readonly label: string;
}

export const PLAY_PRIVATELY = 'button-play-privately';
export const WATCH_PRIVATELY = 'button-watch-privately';

/** The offer is a private message, so a board that its button opens is private too. */
export function orPrivately({ action, label }: Alternative, handle: PressHandler): PressHandler {
  return async (press) => {
    const problem = await handle(press);
    if (!(problem instanceof Denial)) return problem;
    const { say, subject, id } = press;
    // In fog a private run is denied too, so there is nothing to offer.
    if (problem.act === 'spoil-fog') return problem.suggesting(phrase('instead-wait'));
    const content = say(problem.suggesting(phrase('instead-button')));
    return new Offer(problem, {
      content,
      rows: [row(buttonsFor(subject, id)(action, say(label)))],
    });
  };
}

export function orOwnGame(handle: PressHandler): PressHandler {
  return orPrivately({ action: 'own', label: PLAY_PRIVATELY }, handle);
}
