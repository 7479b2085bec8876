import { Problem } from '../../engine/phrase.js';
import type { LookName } from '../../looks/index.js';
import type { Pressed } from '../../sessions/drafts/drafts.js';
import type { Edit, Edited } from '../../sessions/drafts/edits.js';
import { post, redraw } from '../opening/post.js';
import { type Handled, NOT_POSTED, type Press, type Request } from '../request.js';
import type { BoardView } from '../wire/view.js';
import { editorView, retiredEditorView } from './editor-view.js';

/** Posts the caller's draft on a new board. */
export async function openDraft(request: Request, edit: Edit, look?: LookName): Handled {
  const { drafts } = request.services;
  const opened = await drafts.open(request.caller, edit, look);
  if (opened instanceof Problem) return opened;
  const arrived = await drafts.post(opened.draft.id, request.caller, async (draft) => {
    return (await post(request, await viewOf(request, { ...opened, draft }), true)) ?? NOT_POSTED;
  });
  if (arrived instanceof Problem) return arrived;
  await Promise.all([retire(request, arrived), followWithVerdict(request, opened)]);
  return undefined;
}

/** Answers a press with the draft as it now stands. */
export async function showDraft(press: Press, pressed: Pressed | Problem): Handled {
  if (pressed instanceof Problem) return pressed;
  const view = await viewOf(press, pressed);
  await Promise.all([
    press.services.boards.writerOf(press.board.id).answer(press.reply, view),
    retire(press, pressed),
    followWithVerdict(press, pressed),
  ]);
  return undefined;
}

async function viewOf({ services, caller, say }: Request, edited: Edited): Promise<BoardView> {
  return editorView(edited, await services.draftSearches.verdictOn(edited.draft, caller), say);
}

async function retire({ services, say }: Request, { draft, olderBoardId }: Pressed): Promise<void> {
  await redraw(services, olderBoardId ?? null, retiredEditorView(draft, say));
}

/** If it fails, the board goes on saying that par is awaited, and its next press asks again. */
async function followWithVerdict(request: Request, { draft, notice }: Edited): Promise<void> {
  if (draft.verdict) return;
  const { services, caller } = request;
  try {
    const settled = await services.draftSearches.settle(draft.id, caller);
    if (settled instanceof Problem) return;
    const isLatest = settled.presses === draft.presses;
    await drawVerdict(request, { draft: settled, notice: isLatest ? notice : undefined });
  } catch (err) {
    services.log.warn({ err }, 'A draft was left without its verdict');
  }
}

/** Many presses can wait for one verdict, and it is drawn once. */
async function drawVerdict(request: Request, edited: Edited): Promise<void> {
  const { verdict, boardId, revision } = edited.draft;
  if (!verdict || !boardId) return;
  const view = await viewOf(request, edited);
  const writer = request.services.boards.writerOf(boardId);
  if (writer.revision < revision) await writer.draw(view);
}
