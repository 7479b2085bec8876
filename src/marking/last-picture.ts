import { isExit, isWall, type Tile } from '../engine/maze/maze.js';
import type { Walk } from '../engine/solvers/walk.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Answer, Exercise } from './answer.js';
import { marksIn, type Print } from './prints.js';
import { distancesOver, movesThrough, wayOver } from './ways.js';

const NO_ROUTE = 'It shows the maze, but marks no route in it.';

/** One picture shows no order, so its route is the shortest over the tiles that it marks. */
export function readLastPicture(print: Print, exercise: Exercise): Answer | Refusal {
  const { maze, walk } = exercise;
  const marked = marksIn(print, exercise);
  const isEnd = (tile: Tile) => tile === maze.start || isExit(maze, tile);
  const between = marked.filter((tile) => !isEnd(tile));
  if (between.length === 0) return new Refusal(NO_ROUTE);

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
  const spare = [...over].filter((tile) => !isEnd(tile) && !way.includes(tile)).length;
  const floor = [...maze.kinds.keys()].filter((tile) => !isWall(maze, tile) && !isEnd(tile));
  // Unless the rat does go everywhere, that symbol is the floor's.
  const isAllAlike = spare > 0 && floor.every((tile) => over.has(tile)) && bySymbol.length === 1;
  if (isAllAlike && !floor.every((tile) => walk?.tiles.includes(tile)))
    return new Refusal(NO_ROUTE);
  return {
    caveat: walk && !isAllAlike ? doubtOfRat(walk, marks) : doubtOfRoute(spare),
    form: 'picture',
    readAs: 'one last picture, and judged by the tiles that it marks, in no order',
    moves: movesThrough(maze, [maze.start, ...way]),
    marks,
  };
}

function doubtOfRoute(spare: number): string | undefined {
  if (spare === 0) return undefined;
  return `It marks ${count(spare, 'more tile')} in the same way, so it may show a search and no route.`;
}

function doubtOfRat({ tiles }: Walk, marks: ReadonlySet<Tile>): string | undefined {
  if (tiles.every((tile) => marks.has(tile))) return undefined;
  return "It leaves out the rat's dead ends, so another solver could have drawn it.";
}
