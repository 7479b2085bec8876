import { GifWriter } from 'omggif';
import type { Maze } from '../../engine/maze/maze.js';
import type { SolverName } from '../../engine/solvers/index.js';
import { Trace } from '../../engine/solvers/trace.js';
import { walkOf } from '../../engine/solvers/walks.js';
import type { Canvas } from './canvas.js';
import { KEY_IN_WORDS } from './key.js';
import { MazePainter } from './maze-painter.js';
import { INK, PALETTE } from './palette.js';
import { card, labelledPanel } from './panel.js';
import { type Patch, patchBetween } from './patch.js';
import type { Picture } from './picture.js';
import { resultOf, resultSentence } from './results.js';

const ROOM = 765;

// A GIF counts time in ticks of a hundredth of a second.
const WHOLE_TICKS = 1000;
const MOVING_TICKS = 850;
const LEAST_DELAY = 4;

/** Costly frames stay up longer, which bounds the work whatever the maze and the walk. */
const PIXELS_PER_TICK = 16_000;
/** Painting a tile costs about as much as compressing this many pixels. */
const PIXELS_PER_TILE = 2;

const LOOP_FOR_EVER = 0;
const KEEP_PREVIOUS_FRAME = 1;

export function drawRun(maze: Maze, solver: SolverName): Picture {
  const walk = walkOf(maze, solver);
  const result = resultOf(maze, solver, walk);
  const painter = new MazePainter(maze, ROOM);
  const trace = new Trace(maze, walk);
  const sceneAt = (step: number) =>
    card([labelledPanel(painter.paint(trace.advanceTo(step)), result)], 1);
  const subject = `An animation of a run through a maze of ${maze.width} by ${maze.height} tiles`;
  return {
    name: 'run.gif',
    bytes: animate(sceneAt, result.steps, maze.kinds.length * PIXELS_PER_TILE),
    alt: `${subject}: ${resultSentence(result)} ${KEY_IN_WORDS}`,
  };
}

function animate(sceneAt: (step: number) => Canvas, lastStep: number, sceneCost: number) {
  let scene = sceneAt(0);
  let patch: Patch = { x: 0, y: 0, canvas: scene };
  // omggif silently drops what overflows a typed array, but a plain one grows.
  const bytes: number[] = [];
  const options = { palette: PALETTE, loop: LOOP_FOR_EVER };
  const gif = new GifWriter(bytes, scene.width, scene.height, options);

  let elapsed = 0;
  for (let step = 0; step < lastStep; ) {
    const cost = sceneCost + (step === 0 ? 0 : patch.canvas.pixels.length);
    const leastDelay = Math.max(LEAST_DELAY, cost / PIXELS_PER_TICK);
    step = Math.min(lastStep, step + Math.ceil((leastDelay * lastStep) / MOVING_TICKS));
    const delay = Math.max(LEAST_DELAY, Math.round((step * MOVING_TICKS) / lastStep) - elapsed);
    addFrame(gif, patch, delay);
    elapsed += delay;
    const next = sceneAt(step);
    patch = patchBetween(scene, next);
    scene = next;
  }
  addFrame(gif, patch, WHOLE_TICKS - elapsed);
  gif.end();
  return Uint8Array.from(bytes);
}

function addFrame(gif: GifWriter, { x, y, canvas }: Patch, delay: number): void {
  // omggif only indexes the pixels, though its types ask for an array.
  const pixels = canvas.pixels as unknown as number[];
  const options = { delay, transparent: INK.clear, disposal: KEEP_PREVIOUS_FRAME };
  gif.addFrame(x, y, canvas.width, canvas.height, pixels, options);
}
