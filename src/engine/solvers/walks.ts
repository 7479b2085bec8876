import { LRUCache } from 'lru-cache';
import { fingerprintOf } from '../maze/fingerprint.js';
import type { Maze } from '../maze/maze.js';
import { SOLVERS, type SolverName } from './index.js';
import type { Walk } from './solver.js';

const STEPS_REMEMBERED = 300_000;

const recent = new LRUCache<string, Walk>({
  maxSize: STEPS_REMEMBERED,
  sizeCalculation: (walk) => walk.steps.length,
});

/** A solver's walk, remembered so that each press on a run needn't solve the maze again. */
export function walkOf(maze: Maze, solver: SolverName): Walk {
  const key = `${solver}:${fingerprintOf(maze)}`;
  const walk = recent.get(key) ?? SOLVERS[solver](maze);
  recent.set(key, walk);
  return walk;
}
