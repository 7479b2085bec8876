import type { ChosenMaze } from '../../domain/saved.js';
import { mazeToSolve } from '../../sessions/spoilers/spoiling.js';
import type { Request } from '../request.js';

/** For when none is chosen and there is no game to take one from. */
const CLASSIC = 'deitel';

/** The maze for a run or a comparison. */
export function settleMaze(
  { services, caller }: Request,
  { isPrivate, chosen }: { isPrivate: boolean; chosen?: ChosenMaze },
): Promise<ChosenMaze> {
  const fallback = services.collection.find(CLASSIC)?.named;
  if (!fallback) throw new Error(`The bundled maze ${CLASSIC} is missing.`);
  return mazeToSolve(services.games, caller, { isPrivate, chosen, fallback });
}
