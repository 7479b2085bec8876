import { replay } from '../game/history.js';
import type { Maze } from '../maze/maze.js';
import { rulesOf } from '../rules/index.js';
import type { State } from '../rules/rules.js';
import { bestLine } from '../search.js';

/** Every position on a best line, from the start to the win; undefined if there is none. */
export function bestPlay(maze: Maze): State[] | undefined {
  const from = rulesOf(maze).start(maze);
  const presses = bestLine(maze)?.map((move) => ({ at: 0, action: [move] }));
  return presses && [from, ...replay(maze, { from, presses }).map(({ state }) => state)];
}
