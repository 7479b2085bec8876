import { isExit, type Tile } from '../maze/maze.js';
import { Reached } from '../maze/routes.js';
import { phrase } from '../phrase.js';
import type { Journal, Solver, Step } from './solver.js';

/** A flood that explores tiles in order of their distance from the start. */
export const bfs: Solver = (maze) => {
  const steps: [Step, ...Step[]] = [{ tile: maze.start, reason: phrase('reason-flood-begins') }];
  const reached = new Reached(maze);

  let edge = [maze.start];
  for (let distance = 1; edge.length > 0; distance++) {
    const reason = phrase('reason-nearest', { distance });
    const nextEdge: Tile[] = [];
    for (const from of edge) {
      for (const tile of reached.newAround(from)) {
        reached.add(tile, from);
        if (isExit(maze, tile)) return floodedTo(tile, steps, reached);
        steps.push({ tile, reason });
        nextEdge.push(tile);
      }
    }
    edge = nextEdge;
  }
  return { steps, outcome: 'no-exit', route: [] };
};

/** Ends a flood with its step onto an exit. */
export function floodedTo(exit: Tile, steps: Journal['steps'], reached: Reached): Journal {
  const last = { tile: exit, reason: phrase('reason-flood-arrives') };
  return { steps: [...steps, last], outcome: 'escaped', route: reached.routeTo(exit) };
}
