import { DIRECTIONS } from '../maze/direction.js';
import type { Maze } from '../maze/maze.js';
import { shortestSteps } from '../maze/routes.js';
import { follow, windowOn } from '../maze/window.js';
import type { Moved } from '../rules/rules.js';
import { type Column, columnOf } from './column.js';
import { type Marks, packMarks } from './marks.js';
import { packReasons, type Reasons, reasonAt } from './reasons.js';
import type { Journal, Outcome, Step } from './solver.js';

/** A journal, packed: small, plain enough to come from a worker, and open at any step. */
export interface Walk {
  readonly outcome: Outcome;
  /** The fewest moves that win; null if none do. */
  readonly shortest: number | null;
  readonly tiles: Column;
  /** Places in `DIRECTIONS`. Empty for a flood. */
  readonly headings: Column;
  readonly reasons: Reasons;
  readonly marks: Marks;
  /** The top left tile of a board's window at each step. */
  readonly corners: Column;
  /** The route that a flood found. */
  readonly route?: Column;
  /** In a puzzle, what each step did. */
  readonly line?: readonly Moved[];
}

export function pack(maze: Maze, journal: Journal): Walk {
  const { steps, outcome, route, line } = journal;
  const lineLength = outcome === 'escaped' ? steps.length - 1 : null;
  return {
    outcome,
    shortest: line ? lineLength : shortestSteps(maze),
    tiles: columnOf(steps.map(({ tile }) => tile)),
    headings: columnOf(route ? [] : steps.map(({ heading = 'up' }) => DIRECTIONS.indexOf(heading))),
    reasons: packReasons(steps.map(({ reason }) => reason)),
    marks: packMarks(maze, journal),
    corners: cornersOf(maze, journal),
    route: route && columnOf(route),
    line,
  };
}

/** Planned with the walk, so that a step is always drawn alike, however it was reached. */
function cornersOf(maze: Maze, { steps }: Journal): Column {
  let window = windowOn(maze, maze.start);
  const corners = steps.map(({ tile }) => {
    window = follow(window, maze, tile);
    return window.top * maze.width + window.left;
  });
  return columnOf(corners);
}

export function lastStepOf(walk: Walk): number {
  return walk.tiles.length - 1;
}

/** Past the end of the walk, its last step. */
export function stepAt(walk: Walk, number: number): Step {
  const step = Math.min(number, lastStepOf(walk));
  return {
    tile: walk.tiles[step] ?? 0,
    heading: DIRECTIONS[walk.headings[step] ?? DIRECTIONS.length],
    reason: reasonAt(walk.reasons, step),
  };
}

/** A guess at what an object, or a value in one, takes beside its contents. */
const OVERHEAD = 32;

/** About how much memory it holds. */
export function bytesOf(walk: Walk): number {
  const sizeOf = (part: unknown): number => {
    if (ArrayBuffer.isView(part)) return OVERHEAD + part.byteLength;
    const parts = typeof part === 'object' && part ? Object.values(part) : [];
    return parts.reduce((sum: number, inner) => sum + sizeOf(inner), OVERHEAD);
  };
  return sizeOf(walk);
}
