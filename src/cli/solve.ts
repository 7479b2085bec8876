import { setTimeout as sleep } from 'node:timers/promises';
import type { Maze } from '../engine/maze/maze.js';
import { follow, wholeOf, windowOn } from '../engine/maze/window.js';
import { Problem } from '../engine/phrase.js';
import { traceScene } from '../engine/run/run-scene.js';
import { type SolverName, solverFor } from '../engine/solvers/index.js';
import { movesOf, spellMoves } from '../engine/solvers/moves.js';
import { describeOutcome } from '../engine/solvers/outcome.js';
import { Trace } from '../engine/solvers/trace.js';
import { lastStepOf, stepAt, type Walk } from '../engine/solvers/walk.js';
import { walkOf } from '../engine/solvers/walks.js';
import { drawRun } from '../looks/picture/run-gif.js';
import { drawText } from '../looks/text.js';
import type { Reading } from '../reading/index.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { pairOf, printJson, summaryOf } from './json.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { print, savePicture } from './output.js';
import type { ReadingOfPicture } from './picture-file.js';

const FRAME_MS = 100;
const LONGEST_ANIMATION_MS = 30_000;
const CLEAR_BELOW = '\x1b[J';
const cursorUp = (rows: number) => `\x1b[${rows}F`;

interface SolveFlags extends MazeFlags {
  readonly algorithm?: SolverName;
  readonly json?: boolean;
  readonly gif?: string;
  readonly png?: string;
}

export async function solve(file: string, flags: SolveFlags): Promise<Refusal | undefined> {
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  const { maze } = reading;
  const solver = solverFor(maze, flags.algorithm);
  if (solver instanceof Problem) return new Refusal(english(solver));
  const unsaved =
    (flags.png && (await saveRoute(flags.png, reading))) ||
    (flags.gif && (await savePicture(flags.gif, drawRun(maze, solver, english))));
  if (unsaved) return unsaved;

  const walk = walkOf(maze, solver);
  if (flags.json) {
    await printJson(factsOf(maze, solver, walk));
    return undefined;
  }
  await (process.stdout.isTTY ? animate(maze, walk) : printEveryStep(maze, walk));
  await print(`${english(describeOutcome(maze, walk))}\n`);
  return undefined;
}

async function saveRoute(path: string, reading: Reading | ReadingOfPicture) {
  if (!('drawRoute' in reading)) {
    return new Refusal('--png draws the route on a picture, and this maze is not one. Use --gif.');
  }
  const bytes = await reading.drawRoute();
  return bytes instanceof Problem ? new Refusal(english(bytes)) : savePicture(path, { bytes });
}

function factsOf(maze: Maze, solver: SolverName, walk: Walk) {
  const trace = Array.from(walk.tiles, (tile, number) => {
    const { heading = null, reason } = stepAt(walk, number);
    return { tile: pairOf(maze, tile), heading, reason: english(reason) };
  });
  const moves = spellMoves(movesOf(maze, walk));
  return { ...summaryOf(maze, solver, walk), shortest: walk.shortest, moves, trace };
}

async function printEveryStep(maze: Maze, walk: Walk): Promise<void> {
  const trace = new Trace(maze, walk);
  for (let number = 0; number <= lastStepOf(walk); number++) {
    const { reason } = stepAt(walk, number);
    await print(
      `${drawText(traceScene(maze, trace.advanceTo(number), wholeOf(maze)))}\nStep ${number}: ${english(reason)}\n\n`,
    );
  }
}

/** The cursor can't go back past the top of the screen, so a bigger maze is seen through a window. */
async function animate(maze: Maze, walk: Walk): Promise<void> {
  const screen = { width: process.stdout.columns || 80, height: (process.stdout.rows || 24) - 2 };
  const frameMs = Math.min(FRAME_MS, LONGEST_ANIMATION_MS / lastStepOf(walk));
  const trace = new Trace(maze, walk);
  let window = windowOn(maze, maze.start, screen);
  for (let number = 0; number <= lastStepOf(walk); number++) {
    const { tile, reason } = stepAt(walk, number);
    window = follow(window, maze, tile);
    const rewind = number > 0 ? cursorUp(window.height + 1) + CLEAR_BELOW : '';
    const caption = `Step ${number}: ${english(reason)}`.slice(0, screen.width);
    await print(
      `${rewind}${drawText(traceScene(maze, trace.advanceTo(number), window))}\n${caption}\n`,
    );
    await sleep(frameMs);
  }
}
