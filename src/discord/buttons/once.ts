import type { Handled, Press } from '../request.js';

/** For a button that opens a board, so that a double tap opens only one. */
export function once<Rest extends unknown[]>(open: (press: Press, ...rest: Rest) => Handled) {
  return (press: Press, ...rest: Rest): Handled => {
    const { services, board, action, detail, caller } = press;
    const button = `${board.id}:${action}:${detail}`;
    return services.repeats.once(button, caller.at, () => open(press, ...rest));
  };
}
