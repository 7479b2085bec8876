import type { Maze } from '../../maze/maze.js';
import type { RandomBelow } from '../../seeded-random.js';
import type { Level } from '../levels.js';
import { type Blueprint, sketch, tweak } from './sketch.js';

/** A board's par, and how far it falls short in each respect. A point is about one move of par. */
interface Grade {
  readonly par: number;
  /** What every puzzle must have. */
  readonly needs: readonly number[];
  /** What makes a puzzle better, but is given up if it is slow to come. */
  readonly wants: readonly number[];
}

interface Design extends Blueprint {
  /** Undefined for a board that can't be solved. */
  grade(maze: Maze): Grade | undefined;
}

export type Designer = (level: Level, below: RandomBelow) => Design;

/** A sketch that has stopped getting better for this many tweaks is dropped. */
const PATIENCE = 150;

/** After each so many tweaks, one more point of wants is given up. */
const TWEAKS_A_POINT = 50;

const UNSOLVABLE: Grade = { par: 0, needs: [Number.POSITIVE_INFINITY], wants: [] };

/** Tweaks a sketch, keeping each change that is no worse, until it is a good puzzle. */
export function climb(design: Design, below: RandomBelow): Maze {
  for (let tweaks = 0; ; ) {
    let best = judge(design, sketch(design, below));
    for (let stale = 0; stale < PATIENCE; stale++, tweaks++) {
      const { maze, par, isFit, lack } = best;
      if (isFit && lack <= tweaks / TWEAKS_A_POINT) {
        return { ...maze, puzzle: maze.puzzle && { ...maze.puzzle, par } };
      }
      const next = judge(design, tweak(design, maze, below));
      if (next.lack < lack) stale = 0;
      if (next.lack <= lack) best = next;
    }
  }
}

export function atLeast(least: number, value: number): number {
  return Math.max(0, least - value);
}

export function atMost(most: number, value: number): number {
  return Math.max(0, value - most);
}

function judge(design: Design, maze: Maze) {
  const { par, needs, wants } = design.grade(maze) ?? UNSOLVABLE;
  return { maze, par, isFit: sum(needs) === 0, lack: 2 * sum(needs) + sum(wants) };
}

export function sum(lacks: readonly number[]): number {
  return lacks.reduce((total, lack) => total + lack, 0);
}
