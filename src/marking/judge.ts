import { isExit, type Maze, type Tile } from '../engine/maze/maze.js';
import { finalTrace } from '../engine/solvers/trace.js';
import type { Walk } from '../engine/solvers/walk.js';
import type { Answer, Exercise } from './answer.js';
import { type Difference, firstDifference, type Trial, tryRoute } from './trial.js';

/** A tile on which a picture and a rat's walk disagree. */
export interface Mismatch {
  readonly tile: Tile;
  readonly isMarked: boolean;
}

export interface Verdict extends Trial {
  readonly answer: Answer;
  readonly passed: boolean;
  readonly difference?: Difference;
  readonly mismatch?: Mismatch;
}

/** An answer passes if it wins. Where a rat is set, it passes if it is that rat's whole walk. */
export function judge({ maze, walk }: Exercise, answer: Answer): Verdict {
  const trial = { ...tryRoute(maze, answer.moves), answer };
  if (!walk) return { ...trial, passed: trial.outcome === 'won' };
  if (answer.marks) {
    const mismatch = mismatchOf(maze, answer.marks, walk);
    return { ...trial, mismatch, passed: !mismatch };
  }
  const difference = firstDifference(maze, answer.moves, walk);
  return { ...trial, difference, passed: !difference };
}

/** A picture may show all of the walk, or its route with the dead ends rubbed out. */
function mismatchOf(maze: Maze, marks: ReadonlySet<Tile>, walk: Walk): Mismatch | undefined {
  const against = (tiles: ReadonlySet<Tile>) => {
    const missed = [...tiles].find((tile) => !marks.has(tile));
    if (missed !== undefined) return { tile: missed, isMarked: false };
    const stray = [...marks].find((tile) => !tiles.has(tile) && !isExit(maze, tile));
    return stray === undefined ? undefined : { tile: stray, isMarked: true };
  };
  const isRoute = walk.outcome === 'escaped' && !against(new Set(finalTrace(maze, walk).route));
  return isRoute ? undefined : against(new Set(walk.tiles));
}
