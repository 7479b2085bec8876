import { replay } from '../../game/history.js';
import type { Maze } from '../../maze/maze.js';
import { rulesOf } from '../../rules/index.js';
import type { State } from '../../rules/rules.js';
import { bestLine } from '../../search.js';

/** Every position on a best line, from the start to the win; undefined if there is none. */
export function bestPlay(maze: Maze): State[] | undefined {
  const line = bestLine(maze);
  if (!line) return undefined;
  const start = rulesOf(maze).start(maze);
  return [start, ...replay(maze, start, line).map(({ state }) => state)];
}
