import type { PressHandlers } from '../request.js';
import { erasedView } from '../views/forget-views.js';

export const FORGET_BUTTONS: PressHandlers = {
  async erase({ forget, caller, reply, boards, board, say }) {
    const view = erasedView(await forget(caller), say);
    await boards.writerOf(board.id).answer(reply, { ...view, revision: 0 });
    return undefined;
  },
};
