import { Denial } from '../../sessions/permission.js';
import { offerPrivately } from '../opening/private-offer.js';
import type { PressHandler } from '../request.js';

/** Whoever is denied a button is offered a private copy of its game or run. */
export function orPrivately(alternative: 'play' | 'watch', handle: PressHandler): PressHandler {
  return async (press) => {
    const problem = await handle(press);
    if (!(problem instanceof Denial)) return problem;
    return offerPrivately(press, problem, alternative, () => press);
  };
}
