import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { traceScene } from '../../engine/run/run-scene.js';
import { bareScene } from '../../engine/scene.js';
import { Trace } from '../../engine/solvers/trace.js';
import { lastStepOf, type Walk } from '../../engine/solvers/walk.js';
import type { Canvas } from './canvas.js';
import { card } from './card.js';
import { encodeGif } from './gif.js';
import { Painter } from './painter.js';

export const USUAL_SECONDS = 8.5;

interface Setting {
  readonly seconds?: number;
  /** The most pixels that either side of the maze may take. */
  readonly room?: number;
  /** Adds a caption to each painted frame. */
  readonly label?: (painted: Canvas) => Canvas;
}

/** A GIF of a whole walk, in a whole maze. */
export function drawWalk(
  maze: Maze,
  walk: Walk,
  { seconds = USUAL_SECONDS, room, label = (painted) => painted }: Setting,
): Uint8Array {
  const whole = wholeOf(maze);
  const painter = new Painter(bareScene(maze), whole, room);
  const trace = new Trace(maze, walk);
  const paint = (step: number) => painter.paint(traceScene(maze, trace.advanceTo(step), whole));
  return encodeGif({
    frameAt: (step) => card([label(paint(step))], 1),
    lastStep: lastStepOf(walk),
    seconds,
    tiles: maze.kinds.length,
  });
}
