import type { Maze } from '../../engine/maze/maze.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { walkOf } from '../../engine/solvers/walks.js';
import type { Say } from '../../words/say.js';
import { fitAlt } from './alt-text.js';
import { labelledPanel } from './panel.js';
import type { Picture } from './picture.js';
import { describeResult, resultOf } from './result.js';
import { drawWalk, USUAL_SECONDS } from './walk-gif.js';

const LETTER_SCALE = 4;
/** A puzzle's line is there to be followed, so a long one takes longer. */
const SECONDS_A_MOVE = 0.3;
const LONGEST_SECONDS = 20;

export function drawRun(maze: Maze, solver: SolverName, say: Say): Picture {
  const walk = walkOf(maze, solver);
  const result = resultOf(maze, solver, walk);
  const bytes = drawWalk(maze, walk, {
    seconds: walk.line ? secondsFor(result.steps) : USUAL_SECONDS,
    label: (painted) => labelledPanel(painted, result, LETTER_SCALE),
  });
  const { width, height } = maze;
  const subject = say('alt-run', { width, height, result: describeResult(result) });
  return { name: 'run.gif', bytes, alt: fitAlt([subject, say('alt-marks')]) };
}

function secondsFor(moves: number): number {
  return Math.min(LONGEST_SECONDS, Math.max(USUAL_SECONDS / 2, moves * SECONDS_A_MOVE));
}
