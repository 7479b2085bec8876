import { type Direction, OPPOSITE } from '../maze/direction.js';
import { type Maze, openWays } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { State } from '../rules/rules.js';

/** The steps of a dash: round each bend, to a junction, a dead end, a piece, a win or the start. */
export function dashFrom(maze: Maze, from: State, first: Direction): Direction[] {
  const rules = rulesOf(maze);
  const stops = new Set([maze.start, ...rules.pieces(maze, from).map(({ tile }) => tile)]);
  const steps = [first];
  for (let heading = first, state = from; ; steps.push(heading)) {
    const moved = rules.move(maze, state, heading);
    if (moved instanceof Problem) return steps;
    state = moved.state;
    if (stops.has(state.player) || rules.outcome(maze, state)) return steps;
    const back = OPPOSITE[heading];
    const [onward, ...others] = openWays(maze, state.player).filter((way) => way !== back);
    if (!onward || others.length > 0) return steps;
    heading = onward;
  }
}
