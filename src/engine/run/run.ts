import { isJunction, type Maze } from '../maze/maze.js';
import type { SolverName } from '../solvers/index.js';
import { lastStepOf, type Walk } from '../solvers/walk.js';

/** `frames` is the most that follow the first; `beats` is how many `FRAME_MS` each one lasts. */
export const SPEEDS = {
  normal: { frames: 300, beats: 1 },
  fast: { frames: 14, beats: 1 },
  slow: { frames: Number.POSITIVE_INFINITY, beats: 3 },
  paused: { frames: 300, beats: 1 },
} as const;

export type Speed = keyof typeof SPEEDS;
export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];
export type RunStatus = 'running' | 'paused' | 'finished' | 'stopped';

/** Why a run paused or stopped when no control of its own was pressed. */
export type Interruption = 'token' | 'shutdown' | 'board-lost' | 'replaced' | 'crowded';

export interface Run {
  readonly maze: Maze;
  readonly solver: SolverName;
  readonly walk: Walk;
  readonly speed: Speed;
  readonly step: number;
  readonly status: RunStatus;
  readonly interruption: Interruption | null;
  /** The step that it leapt to the end from, for as long as it is there. */
  readonly skippedFrom: number | null;
}

export const CONTROLS = [
  'back',
  'undo',
  'pause',
  'resume',
  'step',
  'junction',
  'skip',
  'quit',
] as const;
export type Control = (typeof CONTROLS)[number];

export function newRun(maze: Maze, solver: SolverName, walk: Walk, speed: Speed): Run {
  const start = { step: 0, status: 'paused', interruption: null, skippedFrom: null } as const;
  const run: Run = { maze, solver, walk, speed, ...start };
  return goTo(run, 0, speed === 'paused' ? 'paused' : 'running');
}

export function isOver({ status }: Run): boolean {
  return status === 'finished' || status === 'stopped';
}

/** How many frames follow the first. */
export function framesOf(run: Run): number {
  return Math.min(lastStepOf(run.walk), SPEEDS[run.speed].frames);
}

export function framesLeft(run: Run): number {
  return framesOf(run) - Math.floor((run.step * framesOf(run)) / lastStepOf(run.walk));
}

export function nextFrame<R extends Run>(run: R): R {
  if (run.status !== 'running') return run;
  const frame = framesOf(run) - framesLeft(run) + 1;
  return goTo(run, Math.ceil((frame * lastStepOf(run.walk)) / framesOf(run)), 'running');
}

export function control<R extends Run>(run: R, pressed: Control): R {
  if (isOver(run) && pressed !== 'back' && pressed !== 'undo') return run;
  switch (pressed) {
    case 'back':
      return goTo(run, Math.max(0, run.step - 1), 'paused');
    case 'undo':
      return run.skippedFrom === null ? run : goTo(run, run.skippedFrom, 'paused');
    case 'pause':
      return goTo(run, run.step, 'paused');
    case 'resume':
      return goTo(run, run.step, 'running');
    case 'step':
      return goTo(run, run.step + 1, 'paused');
    case 'junction':
      return leapTo(run, nextJunction(run));
    case 'skip':
      return leapTo(run, lastStepOf(run.walk));
    case 'quit':
      return goTo(run, run.step, 'stopped');
  }
}

export function interrupt<R extends Run>(run: R, interruption: Interruption): R {
  if (interruption === 'replaced') {
    return isOver(run) ? run : { ...run, status: 'stopped', interruption };
  }
  return run.status === 'running' ? { ...run, status: 'paused', interruption } : run;
}

function goTo<R extends Run>(run: R, step: number, status: RunStatus): R {
  const finished = step === lastStepOf(run.walk);
  return {
    ...run,
    step,
    status: finished ? 'finished' : status,
    interruption: null,
    skippedFrom: null,
  };
}

function leapTo<R extends Run>(run: R, step: number): R {
  const after = goTo(run, step, 'paused');
  return isOver(after) ? { ...after, skippedFrom: run.step } : after;
}

function nextJunction({ maze, walk, step }: Run): number {
  const ahead = walk.tiles.subarray(step + 1).findIndex((tile) => isJunction(maze, tile));
  return ahead === -1 ? lastStepOf(walk) : step + 1 + ahead;
}
