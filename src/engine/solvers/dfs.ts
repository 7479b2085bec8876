import { DIRECTIONS } from '../maze/direction.js';
import { phrase } from '../phrase.js';
import { goDepthFirst } from './depth-first.js';
import type { Solver } from './solver.js';

/** The recursive rat of the textbooks: up, right, down, left, whichever way it faces. */
export const dfs: Solver = (maze) =>
  goDepthFirst(maze, {
    opening: phrase('reason-fixed-order'),
    ways: () => DIRECTIONS,
    reasonFor: ([way]) =>
      way ? phrase('reason-first-unvisited', { way }) : phrase('reason-all-visited'),
  });
