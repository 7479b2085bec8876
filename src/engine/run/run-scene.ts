import type { Maze } from '../maze/maze.js';
import { follow, type Window, windowOn } from '../maze/window.js';
import { fixtureAt, outlineOf, type Scene } from '../scene.js';
import { stepAt, type Walk } from '../solvers/solver.js';
import { Trace } from '../solvers/trace.js';

const SIGHTS = { untouched: 'floor', route: 'route', spent: 'spent' } as const;

/** A walk at one of its steps, as a board shows it. */
export function runScene(maze: Maze, walk: Walk, step: number): Scene {
  return traceScene(maze, new Trace(maze, walk).advanceTo(step), windowOf(maze, walk, step));
}

export function traceScene(maze: Maze, trace: Trace, window: Window): Scene {
  const { tile, heading } = trace.step;
  return {
    subject: heading ? 'run' : 'flood',
    hasFog: false,
    sightAt: (at) => fixtureAt(maze, at) ?? SIGHTS[trace.markAt(at)],
    pieces: heading ? [{ kind: 'rat', tile, heading }] : [],
    focus: tile,
    window,
    ...outlineOf(maze),
  };
}

/** Followed from the start, so that a step is always drawn alike, however it was reached. */
function windowOf(maze: Maze, walk: Walk, step: number): Window {
  let window = windowOn(maze, maze.start);
  for (let number = 1; number <= step; number++) {
    window = follow(window, maze, stepAt(walk, number).tile);
  }
  return window;
}
