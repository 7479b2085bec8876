import type { Brush } from '../../engine/drafts/brushes.js';
import { isSamePlan, makePlanText, parsePlanText, restingTile } from '../../engine/drafts/plans.js';
import { quickVerdictOn, type Verdict } from '../../engine/drafts/verdict.js';
import type { Tile } from '../../engine/maze/maze.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Plan } from '../../engine/puzzles/mixing/plan.js';
import type { Saved } from '../saved.js';

export const MOST_UNDOS = 100;

/** What `Undo` and `Redo` bring back. */
interface Version {
  /** Its plan as text, which is quicker to store. */
  readonly tiles: string;
  readonly cursor: Tile;
}

/** Text that could not be read, to offer again. */
interface Slip {
  readonly text: string;
  readonly problem: Phrase;
}

/** The one puzzle that a person is making. */
export interface Draft
  extends Pick<Saved, 'id' | 'revision' | 'boardId' | 'activeAt' | 'look' | 'presses'> {
  readonly ownerId: string;
  readonly isPrivate: true;
  readonly plan: Plan;
  readonly cursor: Tile;
  readonly brush: Brush;
  /** Each move of the cursor places the brush. */
  readonly isDrawingLine: boolean;
  /** Always of this very plan. Null until a long search has ended. */
  readonly verdict: Verdict | null;
  /** The latest is last. */
  readonly undos: readonly Version[];
  readonly redos: readonly Version[];
  readonly slip: Slip | null;
  /** The game that `Play it` opened last. */
  readonly trialId: string | null;
}

/** Every change to the tiles comes through here, so that `Undo` can take it back. */
export function withPlan(draft: Draft, plan: Plan, cursor = draft.cursor): Draft {
  if (isSamePlan(plan, draft.plan)) return { ...draft, cursor };
  const undos = [...draft.undos, versionOf(draft)].slice(-MOST_UNDOS);
  return { ...showing(draft, plan, cursor), undos, redos: [] };
}

/** For a change to the whole of it. The cursor steps aside, so that the change can be seen. */
export function withWholePlan(draft: Draft, plan: Plan): Draft {
  const cursor = isSamePlan(plan, draft.plan) ? draft.cursor : restingTile(plan);
  return { ...withPlan(draft, plan, cursor), isDrawingLine: false, slip: null };
}

export function undone(draft: Draft): Draft | undefined {
  const version = draft.undos.at(-1);
  const [undos, redos] = [draft.undos.slice(0, -1), [...draft.redos, versionOf(draft)]];
  return (
    version && { ...showing(draft, parsePlanText(version.tiles), version.cursor), undos, redos }
  );
}

export function redone(draft: Draft): Draft | undefined {
  const version = draft.redos.at(-1);
  const [undos, redos] = [[...draft.undos, versionOf(draft)], draft.redos.slice(0, -1)];
  return (
    version && { ...showing(draft, parsePlanText(version.tiles), version.cursor), undos, redos }
  );
}

function versionOf({ plan, cursor }: Draft): Version {
  return { tiles: makePlanText(plan), cursor };
}

function showing(draft: Draft, plan: Plan, cursor: Tile): Draft {
  return { ...draft, plan, cursor, verdict: quickVerdictOn(plan), slip: null };
}
