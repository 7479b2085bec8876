import { files } from '#library-files';
import { explainBadCode } from '../engine/codes/bad-code.js';
import { generate as mazeOf, parseCode } from '../engine/codes/code.js';
import { makeLevelCode, parseLevel, parseLevelCode } from '../engine/journey/worlds.js';
import { Problem } from '../engine/phrase.js';
import { SOLVER_NAMES, solverFor } from '../engine/solvers/index.js';
import { movesOf, spellMoves } from '../engine/solvers/moves.js';
import type { Journal } from '../engine/solvers/solver.js';
import { finalTrace } from '../engine/solvers/trace.js';
import { pack, stepAt, type Walk } from '../engine/solvers/walk.js';
import { walkOf } from '../engine/solvers/walks.js';
import { MOST_ROOM } from '../looks/picture/layout.js';
import { drawWalk } from '../looks/picture/walk-gif.js';
import { readMaze as read } from '../reading/index.js';
import { unwrap, wrap } from './maze.js';
import { journalOf, worthWatching } from './own-solver.js';
import type { Maze, Solution, Solver, SolverName } from './types.js';
import { english, oneOf, show } from './wording.js';

export type * from './types.js';

/** Reads the text or bytes of a maze file. If it can't, the error says why. */
export function readMaze(source: string | Uint8Array, options: { legend?: string } = {}): Maze {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw new TypeError("readMaze() takes a maze's text, or the bytes from readFileSync().");
  }
  const reading = read(source, { legend: options.legend, isAnySize: true });
  if (reading instanceof Problem) throw new Error(english(reading));
  return wrap(reading.maze);
}

/** The maze of a code such as `medium-cheese` or `wilson-21x15-brie`: always the same one. */
export function generate(code: string): Maze {
  const place = parseLevelCode(String(code));
  if (place) return wrap(parseLevel(place, files.levels[makeLevelCode(place)] ?? ''));
  const parsed = parseCode(String(code));
  if (parsed) return wrap(mazeOf(parsed));
  const problem = explainBadCode(String(code));
  const advice = problem ? english(problem) : 'Try medium-cheese or wilson-21x15-brie.';
  throw new Error(`${show(code)} is not a code. ${advice}`);
}

/** Runs a solver, by its name or your own. The default is `right-hand`, or a puzzle's best line. */
export function solve(maze: Maze, solver?: SolverName | Solver): Solution {
  const inner = unwrap(maze);
  const walk = walkBy(maze, solver);
  const escaped = walk.outcome === 'escaped';
  return {
    escaped,
    steps: Array.from(walk.tiles, (tile, number) => {
      const { heading, reason } = stepAt(walk, number);
      return { tile, ...(heading && { heading }), reason: english(reason) };
    }),
    route: escaped ? finalTrace(inner, walk).route : [],
    moves: spellMoves(movesOf(inner, walk)),
  };
}

/** Runs a solver as `solve` does, and gives the bytes of a GIF file that shows it at work. */
export function drawGif(maze: Maze, solver?: SolverName | Solver): Uint8Array {
  // It has no caption, since a student's solver has no name.
  return drawWalk(unwrap(maze), walkBy(maze, solver, worthWatching), { room: MOST_ROOM });
}

function walkBy(maze: Maze, solver?: SolverName | Solver, cut = (whole: Journal) => whole): Walk {
  const inner = unwrap(maze);
  const isOwn = typeof solver === 'function';
  if (solver !== undefined && !isOwn && !SOLVER_NAMES.includes(solver)) {
    throw new TypeError(
      `${show(solver)} is not a solver. Give a function of your own, or ${oneOf(SOLVER_NAMES)}.`,
    );
  }
  if (isOwn && !inner.puzzle) return pack(inner, cut(journalOf(inner, solver(maze))));
  const name = isOwn ? undefined : solverFor(inner, solver);
  if (name === undefined || name instanceof Problem) {
    throw new Error(
      'That maze is a puzzle, with rules of its own. Give no solver for a best line.',
    );
  }
  return walkOf(inner, name);
}
