import { CONTROLS, type Control } from '../../engine/run/run.js';
import { Refusal } from '../../refusal.js';
import type { StoredRun } from '../../storage/run-store.js';
import { openGame, openRun } from '../open-board.js';
import type { Handled, Press, PressHandlers } from '../request.js';
import { runView } from '../views/run-view.js';

export const RUN_BUTTONS: PressHandlers = {
  ...Object.fromEntries(
    CONTROLS.map((control) => [control, (press: Press) => steer(press, control)]),
  ),

  replay: withRun((press, run) =>
    openRun(press, {
      named: run,
      isPrivate: press.isPrivate,
      solver: run.solver,
      speed: run.speed,
    }),
  ),

  tremaux: withRun((press, run) =>
    openRun(press, { named: run, isPrivate: press.isPrivate, solver: 'tremaux', speed: run.speed }),
  ),

  play: withRun((press, run) => openGame(press, { named: run, isPrivate: press.isPrivate })),
};

async function steer(press: Press, control: Control): Handled {
  const { sessions, boards, animator, board, reply } = press;
  const run = await sessions.runs.control(press.id, press.caller, control);
  if (run instanceof Refusal) return run;
  const writer = boards.writerOf(board.id);
  await writer.answer(reply, runView(run));
  await animator.follow(run, writer, { hasPicture: board.attachments.length > 0 });
  return undefined;
}

function withRun(handle: (press: Press, run: StoredRun) => Handled) {
  return async (press: Press): Handled => {
    const run = await press.sessions.runs.load(press.id, press.caller);
    return run instanceof Refusal ? run : handle(press, run);
  };
}
