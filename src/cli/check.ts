import { isWall, type Maze, type Tile } from '../engine/maze/maze.js';
import { wholeOf } from '../engine/maze/window.js';
import { parOf } from '../engine/par.js';
import { quote } from '../engine/quote.js';
import { drawGrid } from '../looks/text.js';
import { describeReading } from '../reading/index.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { pairOf } from './json.js';
import { guessMazeArgument, type MazeFlags, readMazeArgument } from './maze-argument.js';

export async function check(
  file: string,
  flags: MazeFlags & { json?: boolean; guesses?: boolean },
): Promise<Refusal | undefined> {
  if (flags.guesses) return printGuesses(file, flags);
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  console.log(
    flags.json ? JSON.stringify(factsOf(reading.maze)) : english(describeReading(reading)),
  );
  return undefined;
}

async function printGuesses(file: string, flags: MazeFlags): Promise<Refusal | undefined> {
  const guesses = await guessMazeArgument(file, flags);
  const found = guesses instanceof Refusal ? [] : guesses;
  console.log(
    JSON.stringify(found.map(({ legend, reading }) => ({ legend, ...factsOf(reading.maze) }))),
  );
  if (guesses instanceof Refusal) return guesses;
  if (found.length > 0) return undefined;
  return new Refusal(`${quote(file)}: no reading of it is a maze. Leave out --guesses to see why.`);
}

function factsOf(maze: Maze) {
  const pair = (tile: Tile) => pairOf(maze, tile);
  return {
    grid: drawGrid(maze, wholeOf(maze), (tile) => (isWall(maze, tile) ? '#' : '.')).split('\n'),
    start: pair(maze.start),
    exits: maze.exits.map(pair),
    shortest: parOf(maze),
    ...(maze.puzzle && {
      kind: maze.puzzle.kind,
      pieces: maze.puzzle.pieces.map(({ tile }) => pair(tile)),
    }),
  };
}
