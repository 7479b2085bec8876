import type { SavedRun } from '../../domain/saved.js';
import { Problem } from '../../engine/phrase.js';
import { CONTROLS, type Control, isOver } from '../../engine/run/run.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { denySpoiling } from '../../sessions/spoilers/spoiling.js';
import { sayIn } from '../../words/languages.js';
import { languageOfBoard } from '../locales.js';
import { playMaze } from '../opening/open-game.js';
import { openRun, redrawReplaced } from '../opening/open-run.js';
import { Options } from '../options.js';
import {
  commandNamed,
  type Handled,
  type Press,
  type PressHandler,
  type PressHandlers,
} from '../request.js';
import { runView } from '../views/run-view.js';
import { once } from './once.js';
import { orPrivately } from './private-offer.js';

export const RUN_BUTTONS: PressHandlers = {
  ...Object.fromEntries(
    CONTROLS.map((control) => [control, orPrivately('watch', (press) => steer(press, control))]),
  ),

  back: orPrivately(
    'watch',
    withRun((press, run) => (isOver(run) ? reopen(press, run, 'back') : steer(press, 'back'))),
  ),

  undo: orPrivately(
    'watch',
    withRun((press, run) =>
      run.skippedFrom === null ? showRun(press, run) : reopen(press, run, 'undo'),
    ),
  ),

  async look(press) {
    const run = await press.services.runs.switchLook(press.id, press.caller);
    if (!(run instanceof Problem))
      await press.services.choices.rememberLook(press.caller, run.look);
    return showRun(press, run);
  },

  replay: once(withRun((press, run) => runAgain(press, run, run.solver))),
  tremaux: once(withRun((press, run) => runAgain(press, run, 'tremaux'))),

  play: once(
    withRun((press, run) =>
      playMaze(press, { chosen: run, isPrivate: press.isPrivate, look: { inherited: run.look } }),
    ),
  ),

  /** Offered to someone whose `/compare` would have spoilt a game. */
  compare: once(
    withRun(async (press, chosen) => {
      const options = new Options({ name: 'compare', values: { private: true } });
      const command = commandNamed(press.commands, options.command.name);
      return command?.run({ ...press, options, settled: { chosen } });
    }),
  ),
};

async function steer(press: Press, control: Control): Handled {
  return showRun(press, await press.services.runs.steer(press.id, press.caller, control));
}

/** A run that was stopped has more to show, and its maze may have come into play since. */
async function reopen(press: Press, run: SavedRun, control: Control): Handled {
  const { caller, isPrivate, board } = press;
  const { runs } = press.services;
  const arrived =
    (await denySpoiling(press.services, caller, { maze: run.maze, isPrivate })) ??
    (await runs.reopen(run, caller, { boardId: board.id, isPrivate }, control));
  if (arrived instanceof Problem) return arrived;
  await Promise.all([showRun(press, arrived.item), redrawReplaced(press, arrived.replaced)]);
  return undefined;
}

async function showRun(press: Press, run: SavedRun | Problem): Handled {
  if (run instanceof Problem) return run;
  const { board, reply, caller } = press;
  const { boards, animator } = press.services;
  const stage = { writer: boards.writerOf(board.id), language: languageOfBoard(caller, run) };
  const hasGif =
    run.status === 'finished' &&
    board.attachments.some(({ filename }) => filename.endsWith('.gif'));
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

function withRun(handle: (press: Press, run: SavedRun) => Handled): PressHandler {
  return async (press) => {
    const run = await press.services.runs.load(press.id, press.caller);
    return run instanceof Problem ? run : handle(press, run);
  };
}
