import type { ChosenMaze } from '../../domain/saved.js';
import type { Problem } from '../../engine/phrase.js';
import { mazeToSolve } from '../../sessions/spoiling.js';
import type { Request } from '../request.js';

/** For when none is chosen and there is no game to take one from. */
const CLASSIC = 'deitel';

/** The maze for a run or a comparison, if the caller may show its solution here. */
export function settleMaze(
  { services, caller }: Request,
  { isPrivate, chosen }: { isPrivate: boolean; chosen?: ChosenMaze },
): Promise<ChosenMaze | Problem> {
  const fallback = services.collection.find(CLASSIC)?.named;
  if (!fallback) throw new Error(`The bundled maze ${CLASSIC} is missing.`);
  return mazeToSolve(services.games, caller, { isPrivate, chosen, fallback });
}
