import { type Draft, redone, undone, withPlan, withWholePlan } from '../../domain/drafts/draft.js';
import { type Brush, brushOf } from '../../engine/drafts/brushes.js';
import { isSamePlan, place, resized, room, SIDES } from '../../engine/drafts/plans.js';
import type { Direction } from '../../engine/maze/direction.js';
import { beside, type Tile } from '../../engine/maze/maze.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import type { Plan } from '../../engine/puzzles/mixing/plan.js';
import { marksOfBoards } from '../../looks/drafts/marks.js';
import { lookAfter } from '../../looks/index.js';
import { readPlan } from '../../reading/drafts/read-plan.js';

export interface Edited {
  readonly draft: Draft;
  /** For the next drawing only. */
  readonly notice?: Phrase;
}

/** What one press does to a draft. It only decides, so it can run again. */
export type Edit = (draft: Draft) => Edited;

export const keep: Edit = (draft) => ({ draft });

export const moveCursor =
  (way: Direction): Edit =>
  (draft) => {
    const cursor = beside(draft.plan, draft.cursor, way);
    if (cursor === undefined) return { draft, notice: phrase('draft-edge') };
    return draft.isDrawingLine ? placeAt(draft, cursor) : { draft: { ...draft, cursor } };
  };

export const placeBrush: Edit = (draft) => placeAt(draft, draft.cursor);

/** A line begins under the cursor. */
export const beginLine: Edit = (draft) => placeBrush({ ...draft, isDrawingLine: true });

export const endLine: Edit = (draft) => ({ draft: { ...draft, isDrawingLine: false } });

export const chooseBrush =
  (brush: Brush): Edit =>
  (draft) =>
    endLine({ ...draft, brush });

export const undo: Edit = (draft) => orElse(undone(draft), draft, 'draft-nothing-to-undo');

export const redo: Edit = (draft) => orElse(redone(draft), draft, 'draft-nothing-to-redo');

export const switchLook: Edit = (draft) => ({ draft: { ...draft, look: lookAfter(draft.look) } });

export const beginAnew: Edit = (draft) => {
  const side = Math.max(draft.plan.width, draft.plan.height, SIDES.least);
  return replace(draft, room(Math.min(side, SIDES.most)));
};

/** From another plan, or at another size, or both. */
export const beginFrom =
  (plan: Plan | undefined, side: number | undefined): Edit =>
  (draft) => {
    const from = plan ?? draft.plan;
    return replace(draft, side ? resized(from, side) : from);
  };

/** Text with a slip in it changes nothing, and is kept. Sending none lets it go. */
export const writeOut =
  (text: string): Edit =>
  (draft) => {
    const plan = readPlan(text, marksOfBoards(brushOf(draft.plan.glyphs[draft.cursor])));
    if (!(plan instanceof Problem)) return replace(draft, plan);
    if (!text.trim()) return { draft: { ...draft, slip: null }, notice: plan };
    const notice = phrase('slip-is-kept', { problem: plan });
    return { draft: { ...draft, slip: { text, problem: plan } }, notice };
  };

function placeAt(draft: Draft, cursor: Tile): Edited {
  const plan = place(draft.plan, cursor, draft.brush);
  if (plan instanceof Problem) {
    return { draft: { ...draft, cursor, isDrawingLine: false }, notice: plan };
  }
  return { draft: withPlan(draft, plan, cursor) };
}

function replace(draft: Draft, plan: Plan): Edited {
  const notice = isSamePlan(plan, draft.plan) ? undefined : phrase('draft-replaced');
  return { draft: withWholePlan(draft, plan), notice };
}

function orElse(changed: Draft | undefined, draft: Draft, code: string): Edited {
  return changed ? { draft: changed } : { draft, notice: phrase(code) };
}
