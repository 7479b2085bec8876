import { isExit, type Maze, type Tile } from '../maze/maze.js';
import { Reached } from '../maze/routes.js';
import { phrase } from '../phrase.js';
import { floodedTo } from './bfs.js';
import type { Solver, Step } from './solver.js';

interface Candidate {
  readonly tile: Tile;
  readonly from: Tile;
  readonly walked: number;
}

/** A flood that explores first the tile whose route to an exit could be shortest. */
export const astar: Solver = (maze) => {
  const toGo = distancesIgnoringWalls(maze);
  const steps: [Step, ...Step[]] = [{ tile: maze.start, reason: phrase('reason-search-begins') }];
  const reached = new Reached(maze);
  // Estimates are whole numbers that never fall, so a stack for each serves as the priority queue.
  const byEstimate: Candidate[][] = [];
  const offerNeighbours = (from: Tile, walked: number) => {
    for (const tile of reached.newAround(from)) {
      const estimate = walked + (toGo[tile] ?? 0);
      byEstimate[estimate] ??= [];
      byEstimate[estimate].push({ tile, from, walked });
    }
  };

  offerNeighbours(maze.start, 1);
  for (const candidates of byEstimate) {
    for (let best = candidates?.pop(); best; best = candidates.pop()) {
      const { tile, from, walked } = best;
      if (reached.has(tile)) continue;
      reached.add(tile, from);
      if (isExit(maze, tile)) return floodedTo(tile, steps, reached);
      steps.push({
        tile,
        reason: phrase('reason-most-promising', { walked, toGo: toGo[tile] ?? 0 }),
      });
      offerNeighbours(tile, walked + 1);
    }
  }
  return { steps, outcome: 'no-exit', route: [] };
};

/** To the nearest exit. One sweep brings distances down and right, and a second up and left. */
function distancesIgnoringWalls({ width, height, exits }: Maze): Int32Array {
  const far = exits.length > 0 ? width + height : 0;
  const distances = new Int32Array(width * height).fill(far);
  for (const exit of exits) distances[exit] = 0;
  for (let sweep = 0; sweep < 2; sweep++) {
    distances.forEach((distance, tile) => {
      const above = distances[tile - width] ?? far;
      const before = tile % width > 0 ? (distances[tile - 1] ?? far) : far;
      distances[tile] = Math.min(distance, above + 1, before + 1);
    });
    // Reversed, the grid is turned by half a turn.
    distances.reverse();
  }
  return distances;
}
