import { parOf } from '../game/par.js';
import { type Maze, positionOf, type Tile } from '../maze/maze.js';
import { shortestSteps } from '../maze/routes.js';
import type { Window } from '../maze/window.js';
import { lastStepOf, type Walk } from '../solvers/solver.js';
import { count, list } from '../words.js';

export const ILLEGAL = 'That move is illegal -- try again';
export const WON = 'Congratulations! You won!';
export const LOST = 'Sorry, you lost';

export function describePar(maze: Maze): string {
  const { shortest, rat } = parOf(maze);
  const ratResult = rat === null ? 'the rat never gets out' : `the rat takes ${rat}`;
  return `The shortest route is ${count(shortest ?? 0, 'step')}, and ${ratResult}.`;
}

export function describeOutcome(maze: Maze, walk: Walk): string {
  const steps = count(lastStepOf(walk), 'step');
  const solver = walk.route ? 'The search' : 'The rat';
  switch (walk.outcome) {
    case 'escaped': {
      const shortest = count(shortestSteps(maze) ?? 0, 'step');
      return `${solver} reached the exit in ${steps}. The shortest route is ${shortest}.`;
    }
    case 'no-exit':
      return `${solver} gave up after ${steps}: there is no exit to reach.`;
    case 'circling':
      return `An exit can be reached, but after ${steps} the rat is circling an island.`;
  }
}

/** Where the window is and which way the exit lies; nothing if the whole maze is in view. */
export function describeWindow(maze: Maze, window: Window, focus: Tile): string | undefined {
  if (window.width === maze.width && window.height === maze.height) return undefined;
  const rows = `Rows ${window.top + 1}–${window.top + window.height} of ${maze.height}`;
  const columns = `columns ${window.left + 1}–${window.left + window.width} of ${maze.width}`;
  return `${rows}, ${columns}. ${describeBearing(maze, focus)}`;
}

function describeBearing(maze: Maze, from: Tile): string {
  const here = positionOf(maze, from);
  const offsets = maze.exits.map((exit) => {
    const { row, column } = positionOf(maze, exit);
    return { down: row - here.row, right: column - here.column };
  });
  if (offsets.length === 0) return 'No exit is marked.';
  const distance = ({ down, right }: (typeof offsets)[number]) => Math.abs(down) + Math.abs(right);
  const { down, right } = offsets.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const legs = [
    down && `${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`,
    right && `${Math.abs(right)} ${right > 0 ? 'right' : 'left'}`,
  ].filter((leg) => leg !== 0);
  return `The exit is ${list(legs) || 'here'}.`;
}
