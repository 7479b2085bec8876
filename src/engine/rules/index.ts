import type { Maze } from '../maze/maze.js';
import { plain } from './plain.js';
import { puzzleRules } from './puzzle.js';
import type { Rules } from './rules.js';

const known = new WeakMap<Maze, Rules>();

export function rulesOf(maze: Maze): Rules {
  if (!maze.puzzle) return plain;
  const rules = known.get(maze) ?? puzzleRules(maze);
  known.set(maze, rules);
  return rules;
}
