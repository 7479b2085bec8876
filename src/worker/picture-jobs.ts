import type { Maze } from '../engine/maze/maze.js';
import { compareSolvers } from '../engine/solvers/compare.js';
import type { SolverName } from '../engine/solvers/index.js';
import { drawComparison } from '../looks/picture/comparison-png.js';
import { drawRun } from '../looks/picture/run-gif.js';
import { drawPodium, type Medallist } from '../looks/races/podium-png.js';
import { drawReplay, type Replay } from '../looks/races/replay-gif.js';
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

export function replay({ language, ...race }: Task & Replay) {
  return drawReplay(race, sayIn(language));
}

export function podium({ medallists, language }: { medallists: Medallist[]; language: string }) {
  return drawPodium(medallists, sayIn(language));
}
