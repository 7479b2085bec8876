import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { traceScene } from '../../engine/run/run-scene.js';
import { bareScene } from '../../engine/scene.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { Trace } from '../../engine/solvers/trace.js';
import { walkOf } from '../../engine/solvers/walks.js';
import type { Say } from '../../words/say.js';
import { fitAlt } from './alt-text.js';
import { card } from './card.js';
import { encodeGif } from './gif.js';
import { Painter } from './painter.js';
import { labelledPanel } from './panel.js';
import type { Picture } from './picture.js';
import { describeResult, resultOf } from './result.js';

const LETTER_SCALE = 4;
const SECONDS = 8.5;
/** A puzzle's line is there to be followed, so a long one takes longer. */
const SECONDS_A_MOVE = 0.3;

export function drawRun(maze: Maze, solver: SolverName, say: Say): Picture {
  const walk = walkOf(maze, solver);
  const result = resultOf(maze, solver, walk);
  const painter = new Painter(bareScene(maze), wholeOf(maze));
  const trace = new Trace(maze, walk);
  const bytes = encodeGif({
    frameAt(step) {
      const painted = painter.paint(traceScene(maze, trace.advanceTo(step), wholeOf(maze)));
      return card([labelledPanel(painted, result, LETTER_SCALE)], 1);
    },
    lastStep: result.steps,
    seconds: walk.line
      ? Math.min(20, Math.max(SECONDS / 2, result.steps * SECONDS_A_MOVE))
      : SECONDS,
    tiles: maze.kinds.length,
  });
  const { width, height } = maze;
  const subject = say('alt-run', { width, height, result: describeResult(result) });
  return { name: 'run.gif', bytes, alt: fitAlt([subject, say('alt-marks')]) };
}
