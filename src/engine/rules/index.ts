import type { Maze, PuzzleKind } from '../maze/maze.js';
import { cat } from './cat.js';
import { cheese } from './cheese.js';
import { ice } from './ice.js';
import { plain } from './plain.js';
import type { Rules } from './rules.js';

const PUZZLE_RULES: Record<PuzzleKind, Rules> = { cat, cheese, ice };

export function rulesOf({ puzzle }: Maze): Rules {
  return puzzle ? PUZZLE_RULES[puzzle.kind] : plain;
}
