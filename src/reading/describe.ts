import { type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestRoute } from '../engine/maze/routes.js';
import { quote } from '../engine/quote.js';
import { count } from '../host-words.js';
import type { Reading } from './read.js';

const MOST_WALL_SYMBOLS = 8;

/** One short line on how a file was read, so that a wrong reading is seen at once. */
export function describeReading(
  { maze, wallSymbols }: Reading,
  { hideRoute = false } = {},
): string {
  const size = `${maze.width} × ${maze.height}`;
  const start = `start at ${nameTile(maze, maze.start)}`;
  return `Read as ${size}, ${nameWalls(wallSymbols)}; ${start}; ${describeExits(maze, hideRoute)}.`;
}

function nameWalls(wallSymbols: string): string {
  const symbols = [...wallSymbols];
  if (symbols.length === 0) return 'no walls';
  const more = symbols.length > MOST_WALL_SYMBOLS ? '…' : '';
  return `walls ${quote(symbols.slice(0, MOST_WALL_SYMBOLS).join('') + more)}`;
}

function describeExits(maze: Maze, hideRoute: boolean): string {
  const [first] = maze.exits;
  if (first === undefined) return 'there is no exit';
  const several = maze.exits.length > 1;
  const exits = several
    ? `${maze.exits.length} exits, the first at ${nameTile(maze, first)}`
    : `exit at ${nameTile(maze, first)}`;
  const route = shortestRoute(maze);
  if (route === null) return `${exits}; ${several ? 'none can' : "the exit can't"} be reached`;
  return hideRoute ? exits : `${exits}; shortest route ${count(route.length - 1, 'step')}`;
}

function nameTile(maze: Maze, tile: Tile): string {
  const { row, column } = positionOf(maze, tile);
  return `row ${row + 1}, column ${column + 1}`;
}
