import { isWall, type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { wholeOf } from '../engine/maze/window.js';
import { drawGrid } from '../looks/text.js';
import { describeReading } from '../reading/index.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';

export async function check(
  file: string,
  flags: MazeFlags & { json?: boolean },
): Promise<Refusal | undefined> {
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  console.log(
    flags.json ? JSON.stringify(factsOf(reading.maze)) : english(describeReading(reading)),
  );
  return undefined;
}

function factsOf(maze: Maze) {
  const pair = (tile: Tile) => {
    const { row, column } = positionOf(maze, tile);
    return [row, column];
  };
  return {
    grid: drawGrid(maze, wholeOf(maze), (tile) => (isWall(maze, tile) ? '#' : '.')).split('\n'),
    start: pair(maze.start),
    exits: maze.exits.map(pair),
    shortest: shortestSteps(maze),
  };
}
