import type { Maze, PuzzleKind } from '../maze/maze.js';
import { plain } from './plain.js';
import type { Rules } from './rules.js';

const PUZZLE_RULES: Partial<Record<PuzzleKind, Rules>> = {};

export function rulesOf({ puzzle }: Maze): Rules {
  return (puzzle && PUZZLE_RULES[puzzle.kind]) ?? plain;
}
