import { isExit, openNeighbours, type Tile } from '../maze/maze.js';
import { routeTo } from '../maze/routes.js';
import { count } from '../words.js';
import type { Solver, Step } from './solver.js';

/** A flood that explores tiles in order of their distance from the start. */
export const bfs: Solver = (maze) => {
  const steps: [Step, ...Step[]] = [{ tile: maze.start, reason: 'The flood begins at the start.' }];
  const cameFrom = new Map<Tile, Tile | null>([[maze.start, null]]);

  let edge = [maze.start];
  for (let distance = 1; edge.length > 0; distance++) {
    const reason = `The nearest unexplored tile is ${count(distance, 'step')} from the start.`;
    const nextEdge: Tile[] = [];
    for (const from of edge) {
      for (const tile of openNeighbours(maze, from).filter((next) => !cameFrom.has(next))) {
        cameFrom.set(tile, from);
        steps.push({ tile, reason });
        if (isExit(maze, tile))
          return { steps, outcome: 'escaped', route: routeTo(tile, cameFrom) };
        nextEdge.push(tile);
      }
    }
    edge = nextEdge;
  }
  return { steps, outcome: 'no-exit', route: [] };
};
