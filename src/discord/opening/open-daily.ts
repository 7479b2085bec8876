import type { Handled, Request } from '../request.js';
import { bringBack } from './open-game.js';

export async function openDaily(request: Request): Handled {
  return bringBack(request, await request.dailies.attemptOf(request.caller));
}
