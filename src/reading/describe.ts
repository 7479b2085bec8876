import { type Maze, positionOf, type Tile } from '../engine/maze/maze.js';
import { shortestSteps } from '../engine/maze/routes.js';
import { parOf } from '../engine/par.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import type { Reading } from './interpret.js';
import { symbolsOf } from './text.js';

const MOST_WALL_SYMBOLS = 8;

/** One short line on how a file was read, so that a wrong reading is seen at once. */
export function describeReading(reading: Reading, { hideRoute = false } = {}): Phrase {
  const { maze, wallSymbols, isPicture } = reading;
  const symbols = symbolsOf(wallSymbols);
  const more = symbols.length > MOST_WALL_SYMBOLS ? '…' : '';
  return phrase(isPicture ? 'read-picture-as' : 'read-as', {
    width: maze.width,
    height: maze.height,
    walls: quote(symbols.slice(0, MOST_WALL_SYMBOLS).join('') + more),
    start: nameTile(maze, maze.start),
    ending: describeExits(maze, hideRoute),
  });
}

function describeExits(maze: Maze, hideRoute: boolean): Phrase {
  const [first] = maze.exits;
  if (first === undefined) return phrase('read-no-exit');
  const count = maze.exits.length;
  const exits = phrase('read-exits', { count, tile: nameTile(maze, first) });
  const best = maze.puzzle ? parOf(maze) : shortestSteps(maze);
  if (best === null) return phrase('read-unreachable', { exits, count });
  if (hideRoute) return exits;
  return maze.puzzle
    ? phrase('read-par', { exits, moves: best })
    : phrase('read-route', { exits, steps: best });
}

function nameTile(maze: Maze, tile: Tile): Phrase {
  const { row, column } = positionOf(maze, tile);
  return phrase('read-tile', { row: row + 1, column: column + 1 });
}
