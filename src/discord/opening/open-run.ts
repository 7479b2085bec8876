import type { ChosenMaze, SavedRun } from '../../domain/saved.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import type { Speed } from '../../engine/run/run.js';
import { type SolverName, solverFor } from '../../engine/solvers/index.js';
import { sessionOf } from '../../sessions/caller.js';
import type { LookWish } from '../../sessions/choices.js';
import { Denial } from '../../sessions/permission.js';
import { denyControl } from '../../sessions/runs/runs.js';
import { denySpoiling } from '../../sessions/spoilers/spoiling.js';
import { sayIn } from '../../words/languages.js';
import { settleMaze } from '../choosing/settle-maze.js';
import { languageOfBoard, languageOfMessage } from '../locales.js';
import { type Handled, NOT_POSTED, type Request } from '../request.js';
import { runView } from '../views/run-view.js';
import { post, redraw } from './post.js';
import { offerPrivately } from './private-offer.js';

interface RunOpening {
  readonly isPrivate: boolean;
  /** With none, it takes the maze of a game nearby. */
  readonly chosen?: ChosenMaze;
  readonly solver?: SolverName;
  readonly speed?: Speed;
  readonly look?: LookWish;
  readonly howRead?: Phrase;
}

/** Stores the run, posts it, hands it the session, and sets the rat going. */
export async function openRun(request: Request, opening: RunOpening): Handled {
  const { caller } = request;
  const { runs, choices, boards, animator, metrics } = request.services;
  const { isPrivate, speed = 'normal', howRead } = opening;
  const chosen = await settleMaze(request, opening);
  const solver = solverFor(chosen.maze, opening.solver);
  if (solver instanceof Problem) return solver;
  const look = await choices.lookFor(caller, chosen.maze, opening.look);
  const language = languageOfMessage(caller, isPrivate);
  const wish = { chosen, isPrivate, look, solver, speed, howRead };

  const spoiling = await denySpoiling(request.services, caller, { maze: chosen.maze, isPrivate });
  const arrived =
    spoiling ??
    (await runs.handover.inSessionTurn(sessionOf(caller, isPrivate), async (current) => {
      const denial = denyControl(caller, current);
      if (denial) return denial;
      const run = await runs.create(caller, wish);
      return runs.changes.holding(run.id, caller, async () => {
        const posted = await post(request, runView(run, sayIn(language)), isPrivate);
        return posted ? runs.arrive(run, caller, posted) : NOT_POSTED;
      });
    }));
  if (arrived instanceof Denial) {
    // The wish is stored as a run with no board, so that the offer's button outlives a restart.
    const store = () => runs.create(caller, { ...wish, isPrivate: true });
    return offerPrivately(request, arrived, 'watch', store);
  }
  if (!arrived || arrived instanceof Problem) return arrived;

  const { item: run, replaced } = arrived;
  metrics.runs.inc();
  await Promise.all([
    run.boardId && animator.follow(run, { writer: boards.writerOf(run.boardId), language }),
    redrawReplaced(request, replaced),
  ]);
  return undefined;
}

export async function redrawReplaced({ services, caller }: Request, run?: SavedRun): Promise<void> {
  if (run) await redraw(services, run.boardId, runView(run, sayIn(languageOfBoard(caller, run))));
}
