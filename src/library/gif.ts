import type { Maze } from '../engine/maze/maze.js';
import { wholeOf } from '../engine/maze/window.js';
import { traceScene } from '../engine/run/run-scene.js';
import { Trace } from '../engine/solvers/trace.js';
import { lastStepOf, type Walk } from '../engine/solvers/walk.js';
import { card } from '../looks/picture/card.js';
import { encodeGif } from '../looks/picture/gif.js';
import { Painter } from '../looks/picture/painter.js';
import { bareScene } from '../looks/picture/preview.js';

const ROOM = 765;
const SECONDS = 8.5;

/** With no caption, since a student's solver has no name. */
export function gifOf(maze: Maze, walk: Walk): Uint8Array {
  const whole = wholeOf(maze);
  const painter = new Painter(bareScene(maze), whole, ROOM);
  const trace = new Trace(maze, walk);
  return encodeGif({
    frameAt: (step) => card([painter.paint(traceScene(maze, trace.advanceTo(step), whole))], 1),
    lastStep: lastStepOf(walk),
    seconds: SECONDS,
    tiles: maze.kinds.length,
  });
}
