import type { Draft } from '../../domain/drafts/draft.js';
import { isInMode } from '../../domain/mode.js';
import { BRUSHES } from '../../engine/drafts/brushes.js';
import { draftScene } from '../../engine/drafts/draft-scene.js';
import { makePlanText } from '../../engine/drafts/plans.js';
import { DIRECTIONS } from '../../engine/maze/direction.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { mazeOfPlan } from '../../engine/puzzles/mixing/plan.js';
import { withPar } from '../../engine/puzzles/pieces.js';
import { isLive } from '../../sessions/drafts/drafts.js';
import * as edits from '../../sessions/drafts/edits.js';
import { readOut } from '../buttons/describe.js';
import { once } from '../buttons/once.js';
import { bringBack } from '../opening/open-game.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { openDraft, showDraft } from './show-draft.js';
import { textForm } from './text-form.js';

const editing =
  (edit: edits.Edit): PressHandler =>
  (press) =>
    apply(press, edit);

/** The editor's buttons, and those of a trial that lead on from it. */
export const DRAFT_BUTTONS: PressHandlers = {
  ...Object.fromEntries(DIRECTIONS.map((way) => [way, editing(edits.moveCursor(way))])),
  place: editing(edits.placeBrush),
  line: editing(edits.beginLine),
  'end-line': editing(edits.endLine),
  undo: editing(edits.undo),
  redo: editing(edits.redo),
  new: editing(edits.beginAnew),
  show: (press) => applyAnywhere(press, edits.keep),
  written: (press) => applyAnywhere(press, edits.writeOut(press.text)),

  brush(press) {
    const brush = BRUSHES.find((each) => each === press.text);
    return applyAnywhere(press, brush ? edits.chooseBrush(brush) : edits.keep);
  },

  async look(press) {
    const { id, caller, services } = press;
    const pressed = await services.drafts.pressAnywhere(id, caller, edits.switchLook);
    if (pressed instanceof Problem) return pressed;
    await services.choices.rememberLook(caller, pressed.draft.look);
    return showDraft(press, pressed);
  },

  text: withDraft(async ({ reply, say }, draft) => {
    await reply.showModal(textForm(draft, say));
    return undefined;
  }),

  describe: withDraft((press, { plan, cursor }) => readOut(press, draftScene(plan, cursor))),

  harder: whenPlayable(async (press, draft, par) => {
    const edit = await press.services.draftSearches.harden(draft, par, press.caller);
    return edit && apply(press, edit);
  }),

  play: whenPlayable((press, draft, par) => {
    const { services, board, caller } = press;
    const maze = withPar(mazeOfPlan(draft.plan), par);
    // Another press after a change is no double tap.
    return services.repeats.once(`${board.id}:${makePlanText(draft.plan)}`, caller.at, async () =>
      bringBack(press, await services.trials.of(draft, maze, caller)),
    );
  }),

  edit: once((press) => openDraft(press, edits.keep)),

  again: once(async (press) => {
    const { id, caller, services } = press;
    const game = await services.games.load(id, caller);
    if (game instanceof Problem) return game;
    if (!isInMode(game, 'trial')) return new Problem('unknown-button');
    return bringBack(press, await services.trials.begin(game, caller));
  }),
};

async function apply(press: Press, edit: edits.Edit): Handled {
  return showDraft(press, await press.services.drafts.press(press.id, press.caller, edit));
}

async function applyAnywhere(press: Press, edit: edits.Edit): Handled {
  return showDraft(press, await press.services.drafts.pressAnywhere(press.id, press.caller, edit));
}

function withDraft(handle: (press: Press, draft: Draft) => Handled): PressHandler {
  return async (press) => {
    const draft = await press.services.drafts.load(press.id, press.caller);
    return draft instanceof Problem ? draft : handle(press, draft);
  };
}

/** It waits for a verdict that is on its way. */
function whenPlayable(handle: (press: Press, draft: Draft, par: number) => Handled): PressHandler {
  return withDraft(async (press, found) => {
    const { caller, services } = press;
    if (!isLive(found, caller)) return apply(press, edits.keep);
    const draft = found.verdict ? found : await services.draftSearches.settle(found.id, caller);
    if (draft instanceof Problem) return draft;
    if (!found.verdict) await showDraft(press, { draft });
    const verdict = await services.draftSearches.verdictOn(draft, caller);
    if (verdict && 'par' in verdict) return handle(press, draft, verdict.par);
    return apply(press, (now) => ({ draft: now, notice: phrase('draft-needs-par') }));
  });
}
