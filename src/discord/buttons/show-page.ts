import type { Handled, Press } from '../request.js';
import type { View } from '../wire/view.js';

/** Redraws a pressed message that shows nothing saved, and so has no revisions to keep in order. */
export async function showPage({ services, board, reply }: Press, view: View): Handled {
  await services.boards.writerOf(board.id).answer(reply, { ...view, revision: 0 });
  return undefined;
}
