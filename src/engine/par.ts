import type { Maze } from './maze/maze.js';
import { bestLine } from './search.js';
import { rightHand } from './solvers/wall-follower.js';

/** The fewest moves that win; null if none do. */
export const parOf = remembered((maze) => maze.puzzle?.par ?? bestLine(maze)?.length ?? null);

/** The steps that the right-hand rat takes; null if it never gets out. */
export const ratStepsOf = remembered((maze) => {
  const { outcome, steps } = rightHand(maze);
  return outcome === 'escaped' ? steps.length - 1 : null;
});

function remembered(measure: (maze: Maze) => number | null) {
  const known = new WeakMap<Maze, number | null>();
  return (maze: Maze): number | null => {
    if (!known.has(maze)) known.set(maze, measure(maze));
    return known.get(maze) ?? null;
  };
}
