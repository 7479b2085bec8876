import type { SavedRun } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { CONTROLS } from '../../engine/run/run.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { sayIn } from '../../words/languages.js';
import { languageOfBoard } from '../locales.js';
import { playMaze } from '../opening/open-game.js';
import { openRun } from '../opening/open-run.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { runView } from '../views/run-view.js';
import { once } from './once.js';
import { orPrivately, PLAY_PRIVATELY, WATCH_PRIVATELY } from './private-offer.js';

const orOwnRun = (action: string, handle: PressHandler) =>
  orPrivately({ action, label: WATCH_PRIVATELY }, handle);

export const RUN_BUTTONS: PressHandlers = {
  ...Object.fromEntries(
    CONTROLS.map((control) => [
      control,
      orOwnRun('replay', async (press) =>
        showRun(press, await press.services.runs.steer(press.id, press.caller, control)),
      ),
    ]),
  ),

  async look(press) {
    const run = await press.services.runs.switchLook(press.id, press.caller);
    if (!(run instanceof Problem))
      await press.services.choices.rememberLook(press.caller, run.look);
    return showRun(press, run);
  },

  replay: orOwnRun(
    'replay',
    opening((press, run) => runAgain(press, run, run.solver)),
  ),
  tremaux: orOwnRun(
    'tremaux',
    opening((press, run) => runAgain(press, run, 'tremaux')),
  ),

  play: orPrivately(
    { action: 'play', label: PLAY_PRIVATELY },
    opening((press, run) =>
      playMaze(press, { chosen: run, isPrivate: press.isPrivate, look: { inherited: run.look } }),
    ),
  ),
};

async function showRun(press: Press, run: SavedRun | Problem): Handled {
  if (run instanceof Problem) return run;
  const { board, reply, caller } = press;
  const { boards, animator } = press.services;
  const stage = { writer: boards.writerOf(board.id), language: languageOfBoard(caller, run) };
  const hasGif = board.attachments.some(({ filename }) => filename.endsWith('.gif'));
  await stage.writer.answer(reply, runView(run, sayIn(stage.language), { hasGif }));
  await animator.follow(run, stage, { hasGif });
  return undefined;
}

function runAgain(press: Press, run: SavedRun, solver: SolverName): Handled {
  const { isPrivate } = press;
  return openRun(press, {
    chosen: run,
    isPrivate,
    solver,
    speed: run.speed,
    look: { inherited: run.look },
  });
}

function opening(open: (press: Press, run: SavedRun) => Handled): PressHandler {
  return once(async (press) => {
    const run = await press.services.runs.load(press.id, press.caller);
    return run instanceof Problem ? run : open(press, run);
  });
}
