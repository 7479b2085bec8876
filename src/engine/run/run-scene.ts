import { type Maze, positionOf } from '../maze/maze.js';
import { type Window, windowAt } from '../maze/window.js';
import { fixtureAt, outlineOf, type Scene } from '../scene.js';
import { Trace } from '../solvers/trace.js';
import { lastStepOf, type Walk } from '../solvers/walk.js';

const SIGHTS = { untouched: 'floor', route: 'route', spent: 'spent' } as const;

/** A walk at one of its steps, as a board shows it. */
export function runScene(maze: Maze, walk: Walk, step: number): Scene {
  const trace = new Trace(maze, walk).advanceTo(step);
  const { row, column } = positionOf(maze, walk.corners[step] ?? 0);
  const scene = traceScene(maze, trace, windowAt(maze, row, column));
  if (scene.subject !== 'flood') return scene;
  // A finished flood shows its route, and the exit at the end of it.
  const isOver = step >= lastStepOf(walk);
  return { ...scene, pieces: isOver ? [] : [{ kind: 'probe', tile: trace.step.tile }] };
}

export function traceScene(maze: Maze, trace: Trace, window: Window): Scene {
  const { tile, heading } = trace.step;
  return {
    subject: heading ? 'run' : 'flood',
    hasFog: false,
    sightAt: (at) => fixtureAt(maze, at) ?? SIGHTS[trace.markAt(at)],
    route: () => trace.route,
    pieces: heading ? [...trace.pieces, { kind: 'rat', tile, heading }] : [],
    focus: tile,
    window,
    ...outlineOf(maze),
  };
}
