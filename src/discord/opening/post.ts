import type { Posted } from '../../sessions/posted.js';
import type { Request } from '../request.js';
import type { Services } from '../services.js';
import type { BoardView } from '../wire/view.js';

/** Posts a board, and gives its writer the token. Null if Discord did not take it. */
export async function post(
  { services, reply }: Request,
  view: BoardView,
  isPrivate: boolean,
): Promise<Posted | null> {
  const sent = await reply.send(view, isPrivate);
  if (!sent) return null;
  const writer = services.boards.writerOf(sent.boardId);
  writer.adopt(sent.address);
  writer.shows(view);
  return sent;
}

/** This works while a token for the board lives. After that, the board learns when it is pressed. */
export async function redraw(
  { boards }: Services,
  boardId: string | null,
  view: BoardView,
): Promise<void> {
  if (boardId) await boards.writerOf(boardId).draw(view);
}
