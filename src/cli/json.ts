import { type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { standingOf } from '../engine/solvers/compare.js';
import type { SolverName } from '../engine/solvers/index.js';
import { endingOf } from '../engine/solvers/outcome.js';
import type { Walk } from '../engine/solvers/walk.js';
import { print } from './output.js';

export function printJson(facts: object): Promise<void> {
  return print(`${JSON.stringify(facts)}\n`);
}

/** A tile in JSON: its row and column, counted from 0. */
export function pairOf(maze: Maze, tile: Tile): [number, number] {
  const { row, column } = positionOf(maze, tile);
  return [row, column];
}

/** What `solve` and `compare` both tell of a walk. */
export function summaryOf(maze: Maze, solver: SolverName, walk: Walk) {
  const { steps, route } = standingOf(maze, solver, walk);
  return { solver, escaped: route !== null, outcome: endingOf(maze, walk), steps, route };
}
