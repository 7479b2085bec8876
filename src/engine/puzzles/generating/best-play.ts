import type { Maze } from '../../maze/maze.js';
import { Problem } from '../../phrase.js';
import type { Rules, State } from '../../rules/rules.js';
import { bestLine } from '../../search.js';

/** Every position on a best line, from the start to the win; undefined if there is none. */
export function bestPlay<S extends State>(maze: Maze, rules: Rules<S>): S[] | undefined {
  const start = rules.start(maze);
  let state = start;
  const after = bestLine(maze, start)?.map((move) => {
    const moved = rules.move(maze, state, move);
    if (!(moved instanceof Problem)) state = moved.state;
    return state;
  });
  return after && [start, ...after];
}
