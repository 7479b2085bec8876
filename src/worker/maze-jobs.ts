import { type Daily, generateDaily } from '../domain/daily/daily.js';
import type { Day } from '../domain/day.js';
import { generate, parseCode } from '../engine/codes/code.js';
import type { Game, Stride } from '../engine/game/game.js';
import { perfectPresses } from '../engine/game/perfect-play.js';
import type { Maze } from '../engine/maze/maze.js';
import type { Phrase } from '../engine/phrase.js';
import { hintFor } from '../engine/puzzles/hint.js';
import type { Move } from '../engine/rules/rules.js';
import { bestLine } from '../engine/search.js';
import type { SolverName } from '../engine/solvers/index.js';
import type { Walk } from '../engine/solvers/walk.js';
import { walkOf } from '../engine/solvers/walks.js';

// A thread costs some 20 MB, so these share this one.
export * from './reading-jobs.js';

export function ofCode(text: string): Maze {
  const code = parseCode(text);
  if (!code) throw new Error(`${text} is not a code.`);
  return generate(code);
}

export function walk({ maze, solver }: { maze: Maze; solver: SolverName }): Walk {
  return walkOf(maze, solver);
}

export function hint(game: Pick<Game, 'maze' | 'state' | 'history'>): Phrase {
  return hintFor(game);
}

export function fewestPresses({ maze, stride }: { maze: Maze; stride: Stride }): number | null {
  return perfectPresses(maze, stride);
}

export function daily({ secret, day }: { secret: string; day: Day }): Daily {
  return generateDaily(secret, day);
}

export function bestMoves(maze: Maze): Move[] {
  return bestLine(maze) ?? [];
}
