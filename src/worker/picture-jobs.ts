import type { Maze } from '../engine/maze/maze.js';
import { compareSolvers } from '../engine/solvers/compare.js';
import type { SolverName } from '../engine/solvers/index.js';
import { drawComparison } from '../looks/picture/comparison-png.js';
import { drawRace, type Racer, type Rat } from '../looks/picture/race-gif.js';
import { drawRun } from '../looks/picture/run-gif.js';
import { sayIn } from '../words/languages.js';

interface Task {
  readonly maze: Maze;
  readonly language: string;
}

export function run({ maze, solver, language }: Task & { solver: SolverName }) {
  return drawRun(maze, solver, sayIn(language));
}

export function comparison({ maze, language }: Task) {
  return { standings: compareSolvers(maze), picture: drawComparison(maze, sayIn(language)) };
}

export function race({ maze, racers, rat, language }: Task & { racers: Racer[]; rat?: Rat }) {
  return drawRace(maze, racers, sayIn(language), rat);
}
