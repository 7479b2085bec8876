import { type Direction, OPPOSITE } from '../maze/direction.js';
import { isExit, type Maze, openWays, stepFrom, type Tile } from '../maze/maze.js';

/** The steps of a dash: round each bend, to the next junction, dead end or exit, or the start. */
export function dashFrom(maze: Maze, from: Tile, first: Direction): Direction[] {
  const steps = [first];
  let heading = first;
  let tile = stepFrom(maze, from, heading);
  while (tile !== undefined && tile !== maze.start && !isExit(maze, tile)) {
    const [onward, ...others] = openWays(maze, tile).filter((way) => way !== OPPOSITE[heading]);
    if (!onward || others.length > 0) break;
    heading = onward;
    steps.push(heading);
    tile = stepFrom(maze, tile, heading);
  }
  return steps;
}
