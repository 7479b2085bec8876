import { DIRECTIONS } from '../maze/direction.js';
import { beside, isExit, type Maze, openNeighbours, type Tile } from '../maze/maze.js';
import { distancesFrom, routeTo } from '../maze/routes.js';
import type { Solver, Step } from './solver.js';

interface Candidate {
  readonly tile: Tile;
  readonly from: Tile;
  readonly walked: number;
}

/** A flood that explores first the tile whose route to an exit could be shortest. */
export const astar: Solver = (maze) => {
  const toGo = distancesIgnoringWalls(maze);
  const steps: [Step, ...Step[]] = [
    { tile: maze.start, reason: 'The search begins at the start.' },
  ];
  const cameFrom = new Map<Tile, Tile | null>([[maze.start, null]]);
  // Estimates are whole numbers that never fall, so a stack for each serves as the priority queue.
  const byEstimate: Candidate[][] = [];
  const offerNeighbours = (from: Tile, walked: number) => {
    for (const tile of openNeighbours(maze, from)) {
      if (cameFrom.has(tile)) continue;
      const estimate = walked + (toGo.get(tile) ?? 0);
      byEstimate[estimate] ??= [];
      byEstimate[estimate].push({ tile, from, walked });
    }
  };

  offerNeighbours(maze.start, 1);
  for (const candidates of byEstimate) {
    for (let best = candidates?.pop(); best; best = candidates.pop()) {
      const { tile, from, walked } = best;
      if (cameFrom.has(tile)) continue;
      cameFrom.set(tile, from);
      const estimate = `${walked} from the start, and at least ${toGo.get(tile) ?? 0} to go`;
      steps.push({ tile, reason: `The most promising tile: ${estimate}.` });
      if (isExit(maze, tile)) return { steps, outcome: 'escaped', route: routeTo(tile, cameFrom) };
      offerNeighbours(tile, walked + 1);
    }
  }
  return { steps, outcome: 'no-exit', route: [] };
};

function distancesIgnoringWalls(maze: Maze): Map<Tile, number> {
  return distancesFrom(maze.exits, (tile) =>
    DIRECTIONS.map((way) => beside(maze, tile, way)).filter((next) => next !== undefined),
  );
}
