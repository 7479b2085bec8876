import type { SavedGame } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { bringBack } from '../opening/open-game.js';
import type { Handled, Press } from '../request.js';

/** For a button that opens a board, so that a double tap opens only one. */
export function once<Rest extends unknown[]>(open: (press: Press, ...rest: Rest) => Handled) {
  return (press: Press, ...rest: Rest): Handled => {
    const { services, board, action, detail, caller } = press;
    const button = `${board.id}:${action}:${detail}`;
    return services.repeats.once(button, caller.at, () => open(press, ...rest));
  };
}

/** For a public button that gives each their own game. It is a repeat only with no move between. */
export async function bringBackOnce(press: Press, game: SavedGame | Problem): Handled {
  if (game instanceof Problem) return game;
  return once(bringBack)({ ...press, detail: `${game.id}:${game.turns}` }, game);
}
