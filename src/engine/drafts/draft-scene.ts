import type { Tile } from '../maze/maze.js';
import { windowOn } from '../maze/window.js';
import { mazeOfPlan, type Plan } from '../puzzles/mixing/plan.js';
import { bareScene, type Figure, type Scene } from '../scene.js';

export function draftScene(plan: Plan, cursor: Tile): Scene {
  const maze = mazeOfPlan(plan);
  const start: Figure[] = maze.start >= 0 ? [{ kind: 'start', tile: maze.start }] : [];
  return {
    ...bareScene(maze),
    subject: 'draft',
    // So that the walls keep their colour as pieces come and go.
    puzzle: 'mix',
    pieces: [...(maze.puzzle?.pieces ?? []), ...start, { kind: 'cursor', tile: cursor }],
    focus: cursor,
    window: windowOn(plan, cursor),
  };
}
