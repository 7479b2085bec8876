import { isExit, type Tile } from '../engine/maze/maze.js';
import { Refusal } from '../refusal.js';
import type { Answer, Exercise } from './answer.js';
import { marksIn, type Print } from './prints.js';
import { distancesOver, movesThrough, wayOver } from './ways.js';

/** One picture shows no order, so its route is the shortest over the tiles that it marks. */
export function readLastPicture(print: Print, exercise: Exercise): Answer | Refusal {
  const { maze } = exercise;
  const marked = marksIn(print, exercise);
  const isEnd = (tile: Tile) => tile === maze.start || isExit(maze, tile);
  const between = marked.filter((tile) => !isEnd(tile));
  if (between.length === 0) return new Refusal('It shows the maze, but marks no route in it.');

  // Dead ends often have a symbol of their own, and are then no short cut.
  const ends = [maze.start, ...marked.filter(isEnd)];
  const bySymbol = [...new Set(between.map((tile) => print[tile]))].map((symbol) =>
    between.filter((tile) => print[tile] === symbol),
  );
  const layers = [...bySymbol, between].map((tiles) => new Set([...ends, ...tiles]));
  const marks = new Set([...ends, ...between]);
  const exitOver = (tiles: Set<Tile>) =>
    [...distancesOver(maze, maze.start, tiles).keys()].find((tile) => isExit(maze, tile));
  const over = layers.find((tiles) => exitOver(tiles) !== undefined) ?? marks;
  const end = exitOver(over) ?? [...distancesOver(maze, maze.start, over).keys()].at(-1);
  const way = wayOver(maze, maze.start, end ?? maze.start, over) ?? [];
  return {
    form: 'picture',
    readAs: 'one last picture, and judged by the tiles that it marks, in no order',
    moves: movesThrough(maze, [maze.start, ...way]),
    marks,
  };
}
