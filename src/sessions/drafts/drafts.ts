import type { Draft } from '../../domain/drafts/draft.js';
import { NO_PRESSES } from '../../domain/presses.js';
import { newId } from '../../domain/saved.js';
import { restingTile, room } from '../../engine/drafts/plans.js';
import { quickVerdictOn } from '../../engine/drafts/verdict.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { mazeOfPlan } from '../../engine/puzzles/mixing/plan.js';
import type { LookName } from '../../looks/index.js';
import type { DraftStore } from '../../storage/drafts/draft-store.js';
import type { Caller, Clock } from '../caller.js';
import { Changes, EXPIRED, revised } from '../changes.js';
import type { Choices } from '../choices.js';
import type { Posted } from '../posted.js';
import type { Edit, Edited } from './edits.js';

const GONE = new Problem('draft-gone');

export interface Pressed extends Edited {
  /** The draft's live board until now, if that was another. */
  readonly olderBoardId?: string | null;
}

/** Each person's one draft, which has one live board: the one that was posted or pressed last. */
export class Drafts {
  readonly #changes: Changes<Draft>;

  constructor(
    private readonly store: DraftStore,
    private readonly choices: Choices,
    clock: Clock,
  ) {
    this.#changes = new Changes(store, clock);
  }

  async load(id: string, caller: Caller): Promise<Draft | Problem> {
    return orGone(await this.#changes.load(id, caller));
  }

  /** The caller's draft, begun if need be, and ready for a new board. */
  async open(caller: Caller, edit: Edit, chosen?: LookName): Promise<Edited | Problem> {
    const stored = await this.store.ownedBy(caller.id);
    const wish = { chosen, inherited: stored?.look };
    const look = await this.choices.lookFor(caller, mazeOfPlan(stored?.plan ?? room()), wish);
    const { id } = stored ?? (await this.#begin(caller, look));
    const opened = await this.change(
      id,
      (draft) => edit({ ...draft, look, isDrawingLine: false, activeAt: caller.at }),
      caller,
    );
    // Someone's first draft takes the place of nothing.
    return stored || opened instanceof Problem ? opened : { draft: opened.draft };
  }

  /** An older board shows an older draft, so a press on it only brings it up to date. */
  press(id: string, caller: Caller, edit: Edit): Promise<Pressed | Problem> {
    const unlessOlder: Edit = (draft) =>
      isLive(draft, caller) ? edit(draft) : { draft, notice: phrase('draft-caught-up') };
    return this.pressAnywhere(id, caller, unlessOlder);
  }

  /** For what means the same whatever the board showed. */
  pressAnywhere(id: string, caller: Caller, edit: Edit): Promise<Pressed | Problem> {
    return this.change(
      id,
      (before) => onBoard(edit({ ...before, activeAt: caller.at }), caller.boardId),
      caller,
    );
  }

  /** In the draft's turn, so that no press comes between a board's going up and its being live. */
  async post(id: string, caller: Caller, putUp: (draft: Draft) => Promise<Posted | Problem>) {
    const arrived = this.#changes.holding(id, caller, async (draft) => {
      const posted = await putUp(draft);
      return posted instanceof Problem ? posted : this.#arrive(id, posted);
    });
    return orGone(await arrived);
  }

  /** With a caller, their press counts once however often it comes. It saves only what changed. */
  async change<Result extends Edited>(
    id: string,
    edit: (draft: Draft) => Result,
    caller?: Caller,
  ): Promise<Result | Problem> {
    const rule = (before: Draft) => {
      const result = edit(before);
      return { save: result.draft === before ? undefined : result.draft, result };
    };
    const changed = await this.#changes.apply(id, rule, caller);
    return changed instanceof Problem
      ? orGone(changed)
      : { ...changed.result, draft: changed.item };
  }

  async #arrive(id: string, { boardId }: Posted): Promise<Pressed | Problem> {
    for (;;) {
      const before = await this.store.load(id);
      if (!before) return GONE;
      const after = revised({ ...before, boardId });
      if (await this.store.save([{ before, after }])) {
        return { draft: after, olderBoardId: before.boardId };
      }
    }
  }

  async #begin(caller: Caller, look: LookName): Promise<Draft> {
    const plan = room();
    const draft: Draft = {
      id: newId(),
      ownerId: caller.id,
      isPrivate: true,
      revision: 0,
      boardId: null,
      activeAt: caller.at,
      look,
      presses: NO_PRESSES,
      plan,
      cursor: restingTile(plan),
      brush: 'wall',
      isDrawingLine: false,
      verdict: quickVerdictOn(plan),
      undos: [],
      redos: [],
      slip: null,
      trialId: null,
    };
    await caller.enrol();
    await this.store.insert(draft);
    return (await this.store.ownedBy(caller.id)) ?? draft;
  }
}

export function isLive({ boardId }: Draft, caller: Caller): boolean {
  return boardId === null || boardId === caller.boardId;
}

function onBoard(edited: Edited, boardId: string | undefined): Pressed {
  const { draft } = edited;
  if (!boardId || boardId === draft.boardId) return edited;
  return { ...edited, draft: { ...draft, boardId }, olderBoardId: draft.boardId };
}

function orGone<T>(result: T | Problem): T | Problem {
  return result === EXPIRED ? GONE : result;
}
